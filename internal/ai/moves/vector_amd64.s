//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A register holds one rotation of the whole board: a lane for each of 16 columns, and a bit for each of 16 rows.
// Y0 to Y3 are the free places, and Y4 to Y7 the reached ones. Y12 to Y15 are for passing values.
#define FOUND    Y8
#define RESTS    Y9  // all ones if only resting places matter
#define PAIRED   Y10 // all ones if a half turn gives the same cells
#define ARRIVALS Y11

// The frame holds the stack moved left by 0 to 3 columns, and after it the same with its holes filled.
#define STACK   0
#define SKYLINE 128

// Any 16 bytes of this tell VPSHUFB to move half a register by some lanes.
DATA slide<>+0(SB)/8, $0x0706050403020100
DATA slide<>+8(SB)/8, $0x0f0e0d0c0b0a0908
DATA slide<>+16(SB)/8, $-1
DATA slide<>+24(SB)/8, $-1
DATA slide<>+32(SB)/8, $0x0706050403020100
DATA slide<>+40(SB)/8, $0x0f0e0d0c0b0a0908
DATA slide<>+48(SB)/8, $-1
DATA slide<>+56(SB)/8, $-1
GLOBL slide<>(SB), RODATA|NOPTR, $64

// SWAP exchanges the halves of a register. Most instructions move lanes only within a half.
#define SWAP(from, to) VPERM2I128 $1, from, from, to

// KEEP writes a board to the frame, moved left by 0 to 3 columns.
#define KEEP(board, at) \
	SWAP(board, Y13);              \
	VMOVDQU  board, (at)(SP);      \
	VPALIGNR $2, board, Y13, Y14;  \
	VMOVDQU  Y14, (at+32)(SP);     \
	VPALIGNR $4, board, Y13, Y14;  \
	VMOVDQU  Y14, (at+64)(SP);     \
	VPALIGNR $6, board, Y13, Y14;  \
	VMOVDQU  Y14, (at+96)(SP)

// SMEAR fills the cells that lie some rows under a filled one.
#define SMEAR(rows, board) \
	VPSRLW $rows, board, Y13; \
	VPOR   Y13, board, board

// CELL takes away the places where one of the piece's cells meets the stack, and those where it meets the skyline.
#define CELL(r, i, free, reached) \
	MOVQ    (vectorPiece_cells+vectorCell__size*(4*r+i)+vectorCell_x)(SI), AX;  \
	VMOVQ   (vectorPiece_cells+vectorCell__size*(4*r+i)+vectorCell_y)(SI), X12; \
	SHLQ    $5, AX;                                                             \
	VMOVDQU STACK(SP)(AX*1), Y13;                                               \
	VMOVDQU SKYLINE(SP)(AX*1), Y14;                                             \
	VPSRLW  X12, Y13, Y13;                                                      \
	VPSRLW  X12, Y14, Y14;                                                      \
	VPANDN  free, Y13, free;                                                    \
	VPANDN  reached, Y14, reached

// FIT finds where a rotation is free, and takes what is open to the sky as reached.
#define FIT(r, free, reached) \
	VMOVDQU (vectorPiece_inside+32*r)(SI), free;   \
	VMOVDQA free, reached;                         \
	CELL(r, 0, free, reached);                     \
	CELL(r, 1, free, reached);                     \
	CELL(r, 2, free, reached);                     \
	CELL(r, 3, free, reached)

// SPREAD goes one step left, right and down, and adds what is new to FOUND.
#define SPREAD(free, reached) \
	SWAP(reached, Y14);              \
	VPALIGNR $2, reached, Y14, Y12;  \
	VPALIGNR $14, Y14, reached, Y13; \
	VPSRLW   $1, reached, Y14;       \
	VPOR     Y12, Y13, Y12;          \
	VPANDN   free, reached, Y13;     \
	VPOR     Y14, Y12, Y12;          \
	VPAND    Y13, Y12, Y12;          \
	VPOR     Y12, reached, reached;  \
	VPOR     Y12, FOUND, FOUND

// MISSING adds to FOUND the places that matter and are not reached.
#define MISSING(free, reached, opposite) \
	VPSLLW $1, free, Y12;         \
	VPAND  PAIRED, opposite, Y13; \
	VPOR   Y13, Y12, Y12;         \
	VPAND  RESTS, Y12, Y12;       \
	VPOR   reached, Y12, Y12;     \
	VPANDN free, Y12, Y12;        \
	VPOR   Y12, FOUND, FOUND

// TURN tries each kick in order, and adds to ARRIVALS. Y15 holds the places from which no earlier
// kick fits, moved sideways as this one moves them.
#define TURN(r, way, from, free, kick, done) \
	MOVQ           (vectorPiece_turns+kickList__size*(3*r+way)+kickList_count)(SI), CX; \
	TESTQ          CX, CX;                                                              \
	JZ             done;                                                                \
	LEAQ           (vectorPiece_turns+kickList__size*(3*r+way)+kickList_tests)(SI), BX; \
	VMOVDQA        from, Y15;                                                           \
kick:                                                                                       \
	MOVQ           vectorKick_left(BX), AX;                                             \
	VBROADCASTI128 32(R8)(AX*2), Y12;                                                   \
	VBROADCASTI128 16(R8)(AX*2), Y13;                                                   \
	SWAP(Y15, Y14);                                                                     \
	VPSHUFB        Y12, Y15, Y15;                                                       \
	VPSHUFB        Y13, Y14, Y14;                                                       \
	VPOR           Y14, Y15, Y15;                                                       \
	VMOVQ          vectorKick_up(BX), X12;                                              \
	VMOVQ          vectorKick_down(BX), X13;                                            \
	VPSRLW         X12, free, Y14;                                                      \
	VPSLLW         X13, Y14, Y14;                                                       \
	VPAND          Y15, Y14, Y14;                                                       \
	VPXOR          Y14, Y15, Y15;                                                       \
	VPSLLW         X12, Y14, Y14;                                                       \
	VPSRLW         X13, Y14, Y14;                                                       \
	VPOR           Y14, ARRIVALS, ARRIVALS;                                             \
	ADDQ           $vectorKick__size, BX;                                               \
	DECQ           CX;                                                                  \
	JNZ            kick;                                                                \
done:

// POCKETS skips a rotation that has no place left to reach.
#define POCKETS(free, reached, none) \
	VPTEST free, reached; \
	JCS    none;          \
	VPXOR  ARRIVALS, ARRIVALS, ARRIVALS

// ARRIVE takes the arrivals as reached, and adds what is new to FOUND.
#define ARRIVE(reached) \
	VPANDN ARRIVALS, reached, Y12; \
	VPOR   Y12, FOUND, FOUND;      \
	VPOR   Y12, reached, reached

// STORE writes a rotation's places to its layer.
#define STORE(r, free, reached) \
	VMOVDQU free, (lowPlaces_layers+layer__size*r+layer_free+2*const_sheetMargin)(DI); \
	VMOVDQU reached, (lowPlaces_layers+layer__size*r+layer_reached+2*const_sheetMargin)(DI)

// REST counts a rotation's resting places in AX.
#define REST(r, free, reached, opposite) \
	VPAND   PAIRED, opposite, Y12;             \
	VPOR    reached, Y12, Y12;                 \
	VPSLLW  $1, free, Y13;                     \
	VPANDN  Y12, Y13, Y12;                     \
	VMOVDQU Y12, (SP);                         \
	POPCNTQ (SP), BX;                          \
	POPCNTQ 8(SP), CX;                         \
	ADDQ    BX, AX;                            \
	POPCNTQ 16(SP), BX;                        \
	ADDQ    CX, AX;                            \
	ADDQ    BX, AX

// func flood(p *lowPlaces, b *Board, piece *vectorPiece, thorough bool) int
TEXT ·flood(SB), NOSPLIT, $256-40
	MOVQ p+0(FP), DI
	MOVQ b+8(FP), BX
	MOVQ piece+16(FP), SI
	LEAQ slide<>(SB), R8
	MOVL vectorPiece_distinct(SI), DX

	// The ten columns go in the first lanes. No piece lies in the other six.
	VMOVDQU     (BX), X12
	VPACKUSDW   16(BX), X12, X12
	VMOVQ       32(BX), X13
	VPACKUSDW   X13, X13, X13
	VINSERTI128 $1, X13, Y12, Y12
	KEEP(Y12, STACK)
	SMEAR(1, Y12)
	SMEAR(2, Y12)
	SMEAR(4, Y12)
	SMEAR(8, Y12)
	KEEP(Y12, SKYLINE)

	MOVBLZX      thorough+24(FP), AX
	DECL         AX
	VMOVD        AX, X12
	VPBROADCASTD X12, RESTS
	VPBROADCASTD vectorPiece_paired(SI), PAIRED

	FIT(0, Y0, Y4)
	FIT(1, Y1, Y5)
	VMOVDQA Y0, Y2
	VMOVDQA Y1, Y3
	VMOVDQA Y4, Y6
	VMOVDQA Y5, Y7
	CMPL    DX, $const_rotations
	JNE     spread
	FIT(2, Y2, Y6)
	FIT(3, Y3, Y7)

spread:
	VPXOR  FOUND, FOUND, FOUND
	SPREAD(Y0, Y4)
	SPREAD(Y1, Y5)
	SPREAD(Y2, Y6)
	SPREAD(Y3, Y7)
	VPTEST FOUND, FOUND
	JNZ    spread

	MISSING(Y0, Y4, Y6)
	MISSING(Y1, Y5, Y7)
	MISSING(Y2, Y6, Y4)
	MISSING(Y3, Y7, Y5)
	VPTEST FOUND, FOUND
	JZ     store

	VPXOR FOUND, FOUND, FOUND
	POCKETS(Y0, Y4, into1)
	TURN(0, 0, Y7, Y0, kick00, done00)
	TURN(0, 1, Y5, Y0, kick01, done01)
	TURN(0, 2, Y6, Y0, kick02, done02)
	ARRIVE(Y4)

into1:
	POCKETS(Y1, Y5, into2)
	TURN(1, 0, Y4, Y1, kick10, done10)
	TURN(1, 1, Y6, Y1, kick11, done11)
	TURN(1, 2, Y7, Y1, kick12, done12)
	ARRIVE(Y5)

into2:
	POCKETS(Y2, Y6, into3)
	TURN(2, 0, Y5, Y2, kick20, done20)
	TURN(2, 1, Y7, Y2, kick21, done21)
	TURN(2, 2, Y4, Y2, kick22, done22)
	ARRIVE(Y6)

into3:
	POCKETS(Y3, Y7, turned)
	TURN(3, 0, Y6, Y3, kick30, done30)
	TURN(3, 1, Y4, Y3, kick31, done31)
	TURN(3, 2, Y5, Y3, kick32, done32)
	ARRIVE(Y7)

turned:
	VPTEST FOUND, FOUND
	JNZ    spread

store:
	STORE(0, Y0, Y4)
	STORE(1, Y1, Y5)
	STORE(2, Y2, Y6)
	STORE(3, Y3, Y7)

	XORL AX, AX
	REST(0, Y0, Y4, Y6)
	CMPL DX, $1
	JE   counted
	REST(1, Y1, Y5, Y7)
	CMPL DX, $2
	JE   counted
	REST(2, Y2, Y6, Y4)
	REST(3, Y3, Y7, Y5)

counted:
	VZEROUPPER
	MOVQ AX, ret+32(FP)
	RET
