/* Bit counting that is quick with every compiler and needs no particular processor. */
#ifndef CARDNIGHT_BITS_H
#define CARDNIGHT_BITS_H

#include <stdint.h>

static inline int count_bits(uint64_t bits) {
#if defined(__GNUC__) && (defined(__POPCNT__) || defined(__aarch64__))
    return __builtin_popcountll(bits);
#else
    /* Without the instruction, the builtin is a call into a library, and slower than this. */
    bits -= bits >> 1 & 0x5555555555555555ull;
    bits = (bits & 0x3333333333333333ull) + (bits >> 2 & 0x3333333333333333ull);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0Full) * 0x0101010101010101ull >> 56);
#endif
}

/* The index of the lowest bit that is set. One must be. */
static inline int lowest_bit(uint64_t bits) {
#if defined(__GNUC__) || defined(__clang__)
    return __builtin_ctzll(bits);
#else
    return count_bits(~bits & (bits - 1));
#endif
}

#endif
