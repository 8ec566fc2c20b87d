#include "go_asm.h"
#include "textflag.h"

// The assembler has no names for these. Their arguments are the numbers of V registers, with the result last.
#define UMULL(m, n, d)  WORD $(0x2e20c000 | (m)<<16 | (n)<<5 | (d)) // d.8H = n.8B * m.8B
#define UMULL2(m, n, d) WORD $(0x6e20c000 | (m)<<16 | (n)<<5 | (d)) // the same of the upper halves
#define URSRA8(n, d)    WORD $(0x6f183400 | (n)<<5 | (d))           // d.8H += (n.8H + 128) >> 8
#define RSHRN8(n, d)    WORD $(0x0f088c00 | (n)<<5 | (d))           // d.8B = (n.8H + 128) >> 8
#define RSHRN28(n, d)   WORD $(0x4f088c00 | (n)<<5 | (d))           // the same into the upper half
#define NOT(n, d)       WORD $(0x6e205800 | (n)<<5 | (d))

// TIMES is pixel.times: it scales sixteen bytes by factors/255, rounded, into out. It uses V16 and V17.
#define TIMES(bytes, factors, out) \
	UMULL(factors, bytes, 16)  \
	UMULL2(factors, bytes, 17) \
	URSRA8(16, 16)            \
	URSRA8(17, 17)            \
	RSHRN8(16, out)           \
	RSHRN28(17, out)

// Sixteen pixels are held as planes: the source's red, green, blue and alpha in V0 to V3, and the frame's in
// V4 to V7. Up to four are held as they lie: the source's in V0, and the frame's in V4.

#define PLANES_OVER \
	NOT(3, 18)                   \
	TIMES(4, 18, 4)              \
	TIMES(5, 18, 5)              \
	TIMES(6, 18, 6)              \
	TIMES(7, 18, 7)              \
	VADD V0.B16, V4.B16, V4.B16  \
	VADD V1.B16, V5.B16, V5.B16  \
	VADD V2.B16, V6.B16, V6.B16  \
	VADD V3.B16, V7.B16, V7.B16

// ALPHAS puts the alpha of each pixel in V0 into all four of its bytes in V18.
#define ALPHAS VTBL V31.B16, [V0.B16], V18.B16

#define PIXELS_OVER \
	ALPHAS                       \
	NOT(18, 18)                  \
	TIMES(4, 18, 4)              \
	VADD V0.B16, V4.B16, V4.B16

// EACH_PIXEL walks the block in R0. PLANES and PIXELS turn the source's pixels into those to lay over the frame.
#define EACH_PIXEL(PLANES, PIXELS) \
	MOVD    block_dst(R0), R1       \
	MOVD    block_src(R0), R2       \
	MOVD    block_dstStride(R0), R3 \
	MOVD    block_srcStride(R0), R4 \
	MOVD    block_rowBytes(R0), R5  \
	MOVD    block_height(R0), R6    \
	SUB     R5, R3                  \
	SUB     R5, R4                  \
	MOVD    $0x0707070703030303, R7 \
	MOVD    $0x0f0f0f0f0b0b0b0b, R8 \
	VMOV    R7, V31.D[0]            \
	VMOV    R8, V31.D[1]            \
row:                                    \
	LSR     $6, R5, R7              \
	CBZ     R7, fours               \
sixteen:                                \
	VLD4.P  64(R2), [V0.B16, V1.B16, V2.B16, V3.B16] \
	VLD4    (R1), [V4.B16, V5.B16, V6.B16, V7.B16]   \
	PLANES                          \
	PLANES_OVER                     \
	VST4.P  [V4.B16, V5.B16, V6.B16, V7.B16], 64(R1) \
	SUB     $1, R7                  \
	CBNZ    R7, sixteen             \
fours:                                  \
	UBFX    $4, R5, $2, R7          \
	CBZ     R7, two                 \
four:                                   \
	FMOVQ.P 16(R2), F0              \
	FMOVQ   (R1), F4                \
	PIXELS                          \
	PIXELS_OVER                     \
	FMOVQ.P F4, 16(R1)              \
	SUB     $1, R7                  \
	CBNZ    R7, four                \
two:                                    \
	TBZ     $3, R5, one             \
	FMOVD.P 8(R2), F0               \
	FMOVD   (R1), F4                \
	PIXELS                          \
	PIXELS_OVER                     \
	FMOVD.P F4, 8(R1)               \
one:                                    \
	TBZ     $2, R5, next            \
	FMOVS.P 4(R2), F0               \
	FMOVS   (R1), F4                \
	PIXELS                          \
	PIXELS_OVER                     \
	FMOVS.P F4, 4(R1)               \
next:                                   \
	ADD     R3, R1                  \
	ADD     R4, R2                  \
	SUB     $1, R6                  \
	CBNZ    R6, row

#define AS_IT_IS

// The opacity is in every byte of V30.
#define FADED_PIXELS TIMES(0, 30, 0)
#define FADED_PLANES \
	TIMES(0, 30, 0) \
	TIMES(1, 30, 1) \
	TIMES(2, 30, 2) \
	TIMES(3, 30, 3)

// The ink is in V30 as four pixels, and in V26 to V29 as planes.
#define INKED_PIXELS \
	ALPHAS \
	TIMES(30, 18, 0)
#define INKED_PLANES \
	TIMES(26, 3, 0) \
	TIMES(27, 3, 1) \
	TIMES(28, 3, 2) \
	TIMES(29, 3, 3)

// func blendBlock(b *block)
TEXT ·blendBlock(SB), NOSPLIT, $0-8
	MOVD b+0(FP), R0
	EACH_PIXEL(AS_IT_IS, AS_IT_IS)
	RET

// func fadeBlock(b *block, opacity uint32)
TEXT ·fadeBlock(SB), NOSPLIT, $0-12
	MOVD  b+0(FP), R0
	MOVWU opacity+8(FP), R1
	VDUP  R1, V30.B16
	EACH_PIXEL(FADED_PLANES, FADED_PIXELS)
	RET

// func tintBlock(b *block, ink pixel)
TEXT ·tintBlock(SB), NOSPLIT, $0-12
	MOVD  b+0(FP), R0
	MOVWU ink+8(FP), R1
	VDUP  R1, V30.S4
	VDUP  V30.B[0], V26.B16
	VDUP  V30.B[1], V27.B16
	VDUP  V30.B[2], V28.B16
	VDUP  V30.B[3], V29.B16
	EACH_PIXEL(INKED_PLANES, INKED_PIXELS)
	RET
