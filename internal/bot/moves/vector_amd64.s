//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A register holds one rotation of the whole board: a lane for each column, and a bit for each row.
// Z0 to Z3 are the free places, and Z4 to Z7 the reached ones.
#define LANES    Z8  // 0 to 15
#define STACK    Z9  // the board, with solid lanes for the walls
#define SKYLINE  Z10 // the same with its holes filled
#define CEILING  Z11
#define FOUND    Z16
#define RESTS    Z17 // all ones if only resting places matter
#define PAIRED   Z18 // all ones if a half turn gives the same cells

DATA lanes<>+0(SB)/8, $0x0706050403020100
DATA lanes<>+8(SB)/8, $0x0f0e0d0c0b0a0908
GLOBL lanes<>(SB), RODATA|NOPTR, $16

// CELL adds where one of the piece's cells meets the stack, and where it meets the skyline.
#define CELL(at, hits, covered) \
	VPADDD.BCST  (at)(SI), LANES, Z12; \
	VPBROADCASTD (at+4)(SI), Z13;      \
	VPERMD       STACK, Z12, Z14;      \
	VPERMD       SKYLINE, Z12, Z12;    \
	VPSRLVD      Z13, Z14, Z14;        \
	VPSRLVD      Z13, Z12, Z12;        \
	VPORD        Z14, hits, hits;      \
	VPORD        Z12, covered, covered

// FIT finds where a rotation is free, and takes what is open to the sky as reached.
#define FIT(r, free, reached) \
	VPXORD  free, free, free;                       \
	VPXORD  reached, reached, reached;              \
	CELL(vectorPiece_cells+32*r+0, free, reached);  \
	CELL(vectorPiece_cells+32*r+8, free, reached);  \
	CELL(vectorPiece_cells+32*r+16, free, reached); \
	CELL(vectorPiece_cells+32*r+24, free, reached); \
	VPANDND CEILING, free, free;                    \
	VPANDND CEILING, reached, reached

// SPREAD goes one step left, right and down, and adds what is new to FOUND.
#define SPREAD(free, reached) \
	VALIGND    $1, reached, reached, Z12;  \
	VALIGND    $15, reached, reached, Z13; \
	VPSRLD     $1, reached, Z14;           \
	VPTERNLOGD $0xfe, Z12, Z13, Z14;       \
	VPTERNLOGD $0x40, reached, free, Z14;  \
	VPORD      Z14, reached, reached;      \
	VPORD      Z14, FOUND, FOUND

// MISSING adds to FOUND the places that matter and are not reached.
#define MISSING(free, reached, opposite) \
	VPSLLD     $1, free, Z12;             \
	VPANDD     RESTS, Z12, Z12;           \
	VPTERNLOGD $0x04, reached, free, Z12; \
	VPANDD     RESTS, PAIRED, Z13;        \
	VPTERNLOGD $0x70, Z13, opposite, Z12; \
	VPORD      Z12, FOUND, FOUND

// TURN tries each kick in order, on the places in Z13 from which no earlier one fits. It adds the arrivals to Z19.
#define TURN(r, way, from, free, kick, done) \
	MOVQ         (vectorPiece_turns+kickList__size*(3*r+way)+kickList_count)(SI), CX; \
	TESTQ        CX, CX;                                                              \
	JZ           done;                                                                \
	LEAQ         (vectorPiece_turns+kickList__size*(3*r+way)+kickList_tests)(SI), BX; \
	VMOVDQA32    from, Z13;                                                           \
kick:                                                                                     \
	VPADDD.BCST  (BX), LANES, Z12;                                                    \
	VPERMD       free, Z12, Z12;                                                      \
	VPRORVD.BCST 4(BX), Z12, Z12;                                                     \
	VPANDD       Z13, Z12, Z14;                                                       \
	VPANDND      Z13, Z12, Z13;                                                       \
	VPSUBD.BCST  (BX), LANES, Z12;                                                    \
	VPERMD       Z14, Z12, Z14;                                                       \
	VPROLVD.BCST 4(BX), Z14, Z14;                                                     \
	VPORD        Z14, Z19, Z19;                                                       \
	ADDQ         $8, BX;                                                              \
	DECQ         CX;                                                                  \
	JNZ          kick;                                                                \
done:

// POCKETS skips a rotation that has no place left to reach.
#define POCKETS(free, reached, none) \
	VPCMPD   $4, free, reached, K1; \
	KORTESTW K1, K1;                \
	JZ       none;                  \
	VPXORD   Z19, Z19, Z19

// ARRIVE takes the arrivals as reached, and adds what is new to FOUND.
#define ARRIVE(reached) \
	VPTERNLOGD $0xf4, reached, Z19, FOUND; \
	VPORD      Z19, reached, reached

// STORE writes a rotation's places.
#define STORE(r, free, reached, opposite) \
	VMOVDQU32  free, (places_free+64*r)(DI);       \
	VMOVDQU32  reached, (places_reached+64*r)(DI); \
	VMOVDQA32  reached, Z12;                       \
	VPTERNLOGD $0xf8, PAIRED, opposite, Z12;       \
	VPSLLD     $1, free, Z13;                      \
	VPANDND    Z12, Z13, Z12;                      \
	VMOVDQU32  Z12, (places_resting+64*r)(DI)

#define COUNT(at) \
	POPCNTQ (places_resting+at)(DI), BX; \
	ADDQ    BX, AX

// func flood(p *places, b *Board, piece *vectorPiece, fromSky, thorough bool) int
TEXT ·flood(SB), NOSPLIT, $0-40
	MOVQ p+0(FP), DI
	MOVQ b+8(FP), BX
	MOVQ piece+16(FP), SI

	VPMOVZXBD    lanes<>(SB), LANES
	MOVL         $-1, AX
	VPBROADCASTD AX, STACK
	VMOVDQA32    STACK, SKYLINE
	MOVL         $0x3ff, AX
	KMOVW        AX, K1
	VMOVDQU32    (BX), K1, STACK
	VPLZCNTD     STACK, Z12
	VPSRLVD      Z12, SKYLINE, SKYLINE
	MOVL         $const_underCeiling, AX
	VPBROADCASTD AX, CEILING
	MOVBLZX      thorough+25(FP), AX
	DECL         AX
	VPBROADCASTD AX, RESTS
	VPBROADCASTD vectorPiece_paired(SI), PAIRED
	MOVL         vectorPiece_distinct(SI), DX

	FIT(0, Z0, Z4)
	FIT(1, Z1, Z5)
	VMOVDQA32 Z0, Z2
	VMOVDQA32 Z1, Z3
	VMOVDQA32 Z4, Z6
	VMOVDQA32 Z5, Z7
	CMPL      DX, $const_rotations
	JNE       fitted
	FIT(2, Z2, Z6)
	FIT(3, Z3, Z7)

fitted:
	CMPB   fromSky+24(FP), $0
	JNE    spread
	VPANDD (places_reached+0)(DI), Z0, Z4
	VPANDD (places_reached+64)(DI), Z1, Z5
	VPANDD (places_reached+128)(DI), Z2, Z6
	VPANDD (places_reached+192)(DI), Z3, Z7

spread:
	VPXORD   FOUND, FOUND, FOUND
	SPREAD(Z0, Z4)
	SPREAD(Z1, Z5)
	SPREAD(Z2, Z6)
	SPREAD(Z3, Z7)
	VPTESTMD FOUND, FOUND, K1
	KORTESTW K1, K1
	JNZ      spread

	MISSING(Z0, Z4, Z6)
	MISSING(Z1, Z5, Z7)
	MISSING(Z2, Z6, Z4)
	MISSING(Z3, Z7, Z5)
	VPTESTMD FOUND, FOUND, K1
	KORTESTW K1, K1
	JZ       store

	VPXORD FOUND, FOUND, FOUND
	POCKETS(Z0, Z4, into1)
	TURN(0, 0, Z7, Z0, kick00, done00)
	TURN(0, 1, Z5, Z0, kick01, done01)
	TURN(0, 2, Z6, Z0, kick02, done02)
	ARRIVE(Z4)

into1:
	POCKETS(Z1, Z5, into2)
	TURN(1, 0, Z4, Z1, kick10, done10)
	TURN(1, 1, Z6, Z1, kick11, done11)
	TURN(1, 2, Z7, Z1, kick12, done12)
	ARRIVE(Z5)

into2:
	POCKETS(Z2, Z6, into3)
	TURN(2, 0, Z5, Z2, kick20, done20)
	TURN(2, 1, Z7, Z2, kick21, done21)
	TURN(2, 2, Z4, Z2, kick22, done22)
	ARRIVE(Z6)

into3:
	POCKETS(Z3, Z7, turned)
	TURN(3, 0, Z6, Z3, kick30, done30)
	TURN(3, 1, Z4, Z3, kick31, done31)
	TURN(3, 2, Z5, Z3, kick32, done32)
	ARRIVE(Z7)

turned:
	VPTESTMD FOUND, FOUND, K1
	KORTESTW K1, K1
	JNZ      spread

store:
	STORE(0, Z0, Z4, Z6)
	STORE(1, Z1, Z5, Z7)
	STORE(2, Z2, Z6, Z4)
	STORE(3, Z3, Z7, Z5)
	VZEROUPPER
	XORL AX, AX

count:
	COUNT(0)
	COUNT(8)
	COUNT(16)
	COUNT(24)
	COUNT(32)
	ADDQ $64, DI
	DECL DX
	JNZ  count
	MOVQ AX, ret+32(FP)
	RET
