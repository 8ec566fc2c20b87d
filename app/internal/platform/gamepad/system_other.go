//go:build ci || android || ios || mobile || wasm

package gamepad

// System returns nil, since Fyne's phone drivers pass on nothing of a pad.
func System() Source { return nil }
