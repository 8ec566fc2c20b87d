//go:build ci || android || ios || mobile || wasm

package desk

import "fyne.io/fyne/v2"

// Open makes the app and its window.
func Open(metadata fyne.AppMetadata) (fyne.Window, Desktop, error) {
	window := newWindow(metadata)
	return window, Plain{Window: window}, nil
}

// Show puts a window from Open on the screen.
func Show(window fyne.Window) error {
	window.Show()
	return nil
}
