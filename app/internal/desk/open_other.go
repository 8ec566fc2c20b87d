//go:build ci || android || ios || mobile || wasm

package desk

import "fyne.io/fyne/v2"

// Open makes the app's window.
func Open(app fyne.App, title string) (fyne.Window, Desktop, error) {
	window := app.NewWindow(title)
	return window, Plain{Window: window}, nil
}
