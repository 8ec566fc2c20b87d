//go:build !amd64 && !arm64

package blend

// vectors is false where only the plain loops exist, so the functions below are never called.
var vectors = false

func blendBlock(*block)        {}
func fadeBlock(*block, uint32) {}
func tintBlock(*block, pixel)  {}
