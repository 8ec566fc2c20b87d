//go:build amd64 || arm64

package blend

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

// vectors says that the processor blends many pixels at once, to the same result as the plain loops.
// Every arm64 has NEON.
var vectors = runtime.GOARCH == "arm64" || cpu.X86.HasAVX2

//go:noescape
func blendBlock(b *block)

//go:noescape
func fadeBlock(b *block, opacity uint32)

//go:noescape
func tintBlock(b *block, ink pixel)
