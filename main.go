// Recess is Minesweeper, Snake and Raiden Lite in one window.
package main

import (
	_ "embed"
	"os"

	"recess/app"
)

// Embedded, because a binary from `go install` has neither file beside it.
var (
	//go:embed FyneApp.toml
	manifest []byte
	//go:embed Icon.png
	icon []byte
)

func main() {
	os.Exit(app.Main(manifest, icon))
}
