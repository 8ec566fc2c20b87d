package foreign

import "fmt"

// Cause is why a file was refused. Package replay has one of each name, with its words.
type Cause uint8

// The causes.
const (
	Cut Cause = iota
	Damaged
	TooLong
	NewerFormat
	UnsupportedRules
	UnsupportedMVF
)

// Error is a fault of a file.
type Error struct {
	Cause Cause
	// Line is the place in a text file, from 1, or 0. Version belongs to NewerFormat.
	Line, Version int
	Detail        error
}

func (e *Error) Error() string {
	return fmt.Sprintf("cause %d, line %d: %v", e.Cause, e.Line, e.Detail)
}

func failure(cause Cause, format string, args ...any) *Error {
	return &Error{Cause: cause, Detail: fmt.Errorf(format, args...)}
}

func damaged(format string, args ...any) *Error { return failure(Damaged, format, args...) }
