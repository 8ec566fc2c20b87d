package sprite

import "golang.org/x/sys/cpu"

// vectors says that the processor blends eight pixels at once, to the same result as the plain loops.
var vectors = cpu.X86.HasAVX2

//go:noescape
func blendBlock(b *block)

//go:noescape
func fadeBlock(b *block, opacity uint32)

//go:noescape
func tintBlock(b *block, ink pixel)
