//go:build !purego

#include "textflag.h"

// Y0 to Y7 hold a row, and AX points at one in memory.
#define EACH(do) do(0, Y0); do(32, Y1); do(64, Y2); do(96, Y3); do(128, Y4); do(160, Y5); do(192, Y6); do(224, Y7)
#define LOAD(at, part) VMOVUPS at(AX), part
#define STORE(at, part) VMOVUPS part, at(AX)
#define ADD(at, part) VADDPS at(AX), part, part

// Y8 is the step, and Y9 the share of a number that it keeps.
#define MOVE(at, part) VMULPS at(AX), Y9, Y12; VFMADD231PS part, Y8, Y12; VMOVUPS Y12, at(AX)

// func gatherByVectors(sum *row, table []row, which []uint16)
TEXT ·gatherByVectors(SB), NOSPLIT, $0-56
	MOVQ sum+0(FP), AX
	MOVQ table_base+8(FP), DI
	MOVQ which_base+32(FP), SI
	MOVQ which_len+40(FP), CX
	EACH(LOAD)

next:
	MOVWQZX (SI), AX
	SHLQ    $8, AX
	ADDQ    DI, AX
	EACH(ADD)
	ADDQ    $2, SI
	DECQ    CX
	JNZ     next

	MOVQ sum+0(FP), AX
	EACH(STORE)
	VZEROUPPER
	RET

// func scatterByVectors(slope *row, table []row, which []uint16, steps []float32, decay float32)
TEXT ·scatterByVectors(SB), NOSPLIT, $0-84
	MOVQ         slope+0(FP), AX
	MOVQ         table_base+8(FP), DI
	MOVQ         which_base+32(FP), SI
	MOVQ         which_len+40(FP), CX
	MOVQ         steps_base+56(FP), DX
	VBROADCASTSS decay+80(FP), Y10
	MOVL         $0x3f800000, BX   // 1.0
	VMOVD        BX, X11
	VBROADCASTSS X11, Y11
	EACH(LOAD)

next:
	MOVWQZX      (SI), AX
	VBROADCASTSS (DX)(AX*4), Y8
	VMOVAPS      Y11, Y9
	VFNMADD231PS Y10, Y8, Y9
	SHLQ         $8, AX
	ADDQ         DI, AX
	EACH(MOVE)
	ADDQ         $2, SI
	DECQ         CX
	JNZ          next

	VZEROUPPER
	RET
