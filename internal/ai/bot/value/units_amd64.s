//go:build !purego

#include "textflag.h"

// OUTPUT leaves in a register of units the sums of pairs of them, each times its output if it is above zero.
// Y4 holds the zero of every unit, and Y5 is empty.
#define OUTPUT(units, at) \
	VPXOR    Y4, units, units \
	VPMAXSW  Y5, units, units \
	VPXOR    at(DX), Y4, Y6   \
	VPMADDWD Y6, units, units

// func weighByVectors(rows *[NetFeatureCount]row, features []Feature, start, outputs *row) int32
TEXT ·weighByVectors(SB), NOSPLIT, $0-52
	MOVQ    rows+0(FP), DI
	MOVQ    features_base+8(FP), SI
	MOVQ    features_len+16(FP), CX
	MOVQ    start+32(FP), AX
	MOVQ    outputs+40(FP), DX
	VMOVDQU (AX), Y0
	VMOVDQU 32(AX), Y1
	VMOVDQU 64(AX), Y2
	VMOVDQU 96(AX), Y3

feature:
	MOVWQZX (SI), AX
	SHLQ    $7, AX
	VPADDQ  (DI)(AX*1), Y0, Y0
	VPADDQ  32(DI)(AX*1), Y1, Y1
	VPADDQ  64(DI)(AX*1), Y2, Y2
	VPADDQ  96(DI)(AX*1), Y3, Y3
	ADDQ    $2, SI
	DECQ    CX
	JNZ     feature

	VPCMPEQW Y4, Y4, Y4
	VPSLLW   $15, Y4, Y4
	VPXOR    Y5, Y5, Y5
	OUTPUT(Y0, 0)
	OUTPUT(Y1, 32)
	OUTPUT(Y2, 64)
	OUTPUT(Y3, 96)

	VPADDD       Y1, Y0, Y0
	VPADDD       Y3, Y2, Y2
	VPADDD       Y2, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPHADDD      X0, X0, X0
	VPHADDD      X0, X0, X0
	VMOVD        X0, AX
	VZEROUPPER
	MOVL         AX, ret+48(FP)
	RET
