//go:build nosound

package device

import "io"

func open(io.Reader) (output, bool) { return nil, false }
