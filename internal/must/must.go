// Package must is for calls whose failure would be a fault of the program, or of a test's own set-up.
package must

// Get returns a call's value, and panics at its error.
func Get[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// test is the part of testing.TB that Succeed needs, so that no program links that package.
type test interface {
	Helper()
	Fatal(args ...any)
}

// Succeed ends a test at an error.
func Succeed(t test, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
