//go:build ci || android || ios || mobile || wasm

package desk

import "fyne.io/fyne/v2"

// Open makes the app and its window.
func Open(metadata fyne.AppMetadata) (fyne.Window, Desktop, error) {
	window := newWindow(metadata)
	return window, Plain{Window: window}, nil
}
