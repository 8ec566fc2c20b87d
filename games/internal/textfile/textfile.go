// Package textfile turns the bytes of a player's file into text.
package textfile

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode goes by the byte order mark, and drops it. With none, the bytes are taken for UTF-8 and stay as they are.
func Decode(file []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), file) // bad UTF-16 becomes U+FFFD, not an error
	return string(text)
}
