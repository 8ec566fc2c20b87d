// Package testkit has the little that tests of every layer share: waiting for a condition, and
// choosing between a test's quick form and the long one that make prove runs.
package testkit

import (
	"os"
	"testing"
	"time"
)

// Patience is how long a test waits for what must come. It is generous, for a busy machine.
const Patience = time.Minute

// Eventually waits until reached holds, and ends the test if it runs out of [Patience].
func Eventually(t testing.TB, what string, reached func() bool) {
	t.Helper()
	if !Await(reached) {
		t.Fatalf("waited in vain until %s", what)
	}
}

// Await is [Eventually] for a caller that has more to say about a failure.
func Await(reached func() bool) bool {
	longestPause, deadline := 25*time.Millisecond, time.Now().Add(Patience)
	if os.Getenv(Emulated) != "" {
		longestPause, deadline = time.Second/2, time.Now().Add(20*Patience)
	}
	for pause := time.Millisecond; !reached(); pause = min(2*pause, longestPause) {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(pause)
	}
	return true
}

// Emulated names a variable of the environment. It has tests wait longer, for a program under an emulator.
const Emulated = "RECESS_EMULATED"

// Proving reports whether the long checks are asked for.
func Proving() bool { return os.Getenv("RECESS_PROVE") != "" }

// OnlyWhenProving skips a test that has no quick form. why says what makes it long.
func OnlyWhenProving(t testing.TB, why string) {
	t.Helper()
	if !Proving() {
		t.Skipf("%s; make prove runs it", why)
	}
}

// Rounds picks the size of a test's quick or long form.
func Rounds[T any](quick, long T) T {
	if Proving() {
		return long
	}
	return quick
}
