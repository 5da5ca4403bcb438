/* Finds the nth set bit of a word with no branch, as a random n would be mispredicted. */
#ifndef CARDNIGHT_NTH_BIT_H
#define CARDNIGHT_NTH_BIT_H

#include "bits.h"

static inline uint64_t nibble_counts(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555ull;
    return (bits & 0x3333333333333333ull) + (bits >> 2 & 0x3333333333333333ull);
}

/* For at most 8 set bits. Each nibble counts those in it and below it, so the top one counts all. */
static inline uint64_t few_totals(uint64_t bits) { return nibble_counts(bits) * 0x1111111111111111ull; }

/* The index of the set bit that has n below it, in such a word. */
static inline int nth_of_few(uint64_t bits, uint64_t totals, unsigned n) {
    /* By a nibble, and by how many of its set bits lie above the one that is wanted. */
    static const uint8_t places[16][4] = {
        {0}, {0}, {1}, {1, 0}, {2}, {2, 0}, {2, 1}, {2, 1, 0},
        {3}, {3, 0}, {3, 1}, {3, 1, 0}, {3, 2}, {3, 2, 0}, {3, 2, 1}, {3, 2, 1, 0},
    };
    uint64_t past = totals + (7 - n) * 0x1111111111111111ull; /* 8 or more from the wanted bit's nibble on */
    int start = lowest_bit(past & 0x8888888888888888ull) - 3;
    return start + places[bits >> start & 15][past >> start & 3];
}

/* For any word, and by bytes. */
static inline uint64_t many_totals(uint64_t bits) {
    bits = nibble_counts(bits);
    return ((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0Full) * 0x0101010101010101ull;
}

static inline int nth_of_many(uint64_t bits, uint64_t totals, unsigned n) {
    int start = lowest_bit((totals + (127 - n) * 0x0101010101010101ull) & 0x8080808080808080ull) - 7;
    uint64_t byte = bits >> start & 255;
    return start + nth_of_few(byte, few_totals(byte), n - (unsigned)(totals << 8 >> start & 255));
}

#endif
