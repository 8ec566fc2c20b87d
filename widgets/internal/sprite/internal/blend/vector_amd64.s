#include "go_asm.h"
#include "textflag.h"

// Eight lanes of ones, then eight of zeros: a window into it masks the end of a row.
DATA tailMask<>+0(SB)/8, $-1
DATA tailMask<>+8(SB)/8, $-1
DATA tailMask<>+16(SB)/8, $-1
DATA tailMask<>+24(SB)/8, $-1
GLOBL tailMask<>(SB), RODATA|NOPTR, $64

// A shuffle that puts each pixel's alpha into both of its 16-bit halves.
DATA alphaShuffle<>+0(SB)/8, $0x8007800780038003
DATA alphaShuffle<>+8(SB)/8, $0x800f800f800b800b
GLOBL alphaShuffle<>(SB), RODATA|NOPTR, $16

#define SPLAT(value, x, y) \
	MOVL         value, AX \
	VMOVD        AX, x     \
	VPBROADCASTD x, y

// TIMES is pixel.times: it scales the channels of pixels by factors/255, rounded, into out. It uses Y3.
#define TIMES(pixels, factors, out) \
	VPSRLW   $8, pixels, Y3    \
	VPAND    Y15, pixels, out  \
	VPMULLW  factors, Y3, Y3   \
	VPMULLW  factors, out, out \
	VPADDW   Y14, Y3, Y3       \
	VPADDW   Y14, out, out     \
	VPMULHUW Y13, Y3, Y3       \
	VPMULHUW Y13, out, out     \
	VPSLLW   $8, Y3, Y3        \
	VPOR     Y3, out, out

// OVER lays the pixels in Y0 over those in Y1.
#define OVER \
	VPSHUFB Y12, Y0, Y2 \
	VPXOR   Y15, Y2, Y2 \
	TIMES(Y1, Y2, Y1)   \
	VPADDD  Y0, Y1, Y1

// EACH_PIXEL walks the block, and lets PREPARE turn the source's pixels in Y0 into those to lay over the frame.
#define EACH_PIXEL(PREPARE) \
	MOVQ           block_dst(BX), DI       \
	MOVQ           block_src(BX), SI       \
	MOVQ           block_height(BX), R8    \
	MOVQ           block_rowBytes(BX), R9  \
	MOVQ           R9, R10                 \
	ANDQ           $31, R10                \
	SUBQ           R10, R9                 \
	LEAQ           tailMask<>+32(SB), AX   \
	SUBQ           R10, AX                 \
	VMOVDQU        (AX), Y11               \
	VBROADCASTI128 alphaShuffle<>(SB), Y12 \
	SPLAT($0x01010101, X13, Y13)           \
	SPLAT($0x00800080, X14, Y14)           \
	SPLAT($0x00ff00ff, X15, Y15)           \
row:                                       \
	XORQ       CX, CX             \
	JMP        test               \
eight:                            \
	VMOVDQU    (SI)(CX*1), Y0     \
	VPTEST     Y0, Y0             \
	JZ         clear              \
	VMOVDQU    (DI)(CX*1), Y1     \
	PREPARE                       \
	OVER                          \
	VMOVDQU    Y1, (DI)(CX*1)     \
clear:                            \
	ADDQ       $32, CX            \
test:                             \
	CMPQ       CX, R9             \
	JLT        eight              \
	VPMASKMOVD (SI)(CX*1), Y11, Y0 \
	VPTEST     Y0, Y0             \
	JZ         next               \
	VPMASKMOVD (DI)(CX*1), Y11, Y1 \
	PREPARE                       \
	OVER                          \
	VPMASKMOVD Y1, Y11, (DI)(CX*1) \
next:                             \
	ADDQ       block_dstStride(BX), DI \
	ADDQ       block_srcStride(BX), SI \
	DECQ       R8                 \
	JNZ        row                \
	VZEROUPPER

#define AS_IT_IS
#define FADED TIMES(Y0, Y10, Y0)
#define INKED \
	VPSHUFB Y12, Y0, Y2 \
	TIMES(Y10, Y2, Y0)

// func blendBlock(b *block)
TEXT ·blendBlock(SB), NOSPLIT, $0-8
	MOVQ b+0(FP), BX
	EACH_PIXEL(AS_IT_IS)
	RET

// func fadeBlock(b *block, opacity uint32)
TEXT ·fadeBlock(SB), NOSPLIT, $0-12
	MOVQ         b+0(FP), BX
	MOVL         opacity+8(FP), AX
	VMOVD        AX, X10
	VPBROADCASTW X10, Y10
	EACH_PIXEL(FADED)
	RET

// func tintBlock(b *block, ink pixel)
TEXT ·tintBlock(SB), NOSPLIT, $0-12
	MOVQ         b+0(FP), BX
	MOVL         ink+8(FP), AX
	VMOVD        AX, X10
	VPBROADCASTD X10, Y10
	EACH_PIXEL(INKED)
	RET
