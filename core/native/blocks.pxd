# Blocks of 16 weights, of which a value network is made.

cdef extern from "blocks.h" nogil:
    enum:
        BLOCK
    ctypedef struct Block:
        pass
    void clear_block(Block* total)
    void add_block(Block* total, const Block* more)
    void swap_block(Block* total, const Block* less, const Block* more)
    void add_scaled(Block* total, const Block* more, float scale)
    void add_product(Block* total, const Block* first, const Block* second)
    void add_where_positive(Block* total, const Block* test, const Block* more)
    void add_rectified(Block* total, const Block* more)
    float total_of(const Block* block)
