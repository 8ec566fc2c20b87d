// Package tell brings words to the person who started Recess, while it has no window of its own.
package tell

import "os"

// Answer shows what was asked for on the command line, such as the help.
func Answer(title, words string) { answer(os.Stdout, title, words) }

// Failure writes a line to standard error. Where nobody would see that, it also shows the words in a dialog.
func Failure(title, words string) { failure(os.Stderr, title, words) }

func failureLine(words string) string { return "recess: " + words + "\n" }
