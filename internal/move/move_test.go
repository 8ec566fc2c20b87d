package move

import (
	"errors"
	"io/fs"
	"os"
	"testing"
	"time"
)

func TestOnlyAHeldFileIsTriedAgainAndNotForLong(t *testing.T) {
	for name, c := range map[string]struct {
		fault       error
		lasts, wait time.Duration
		fails       bool
	}{
		"scanned":       {fault: sharingViolation, lasts: 100 * time.Millisecond, wait: 127 * time.Millisecond},
		"held for good": {fault: accessDenied, lasts: time.Hour, wait: 511 * time.Millisecond, fails: true},
		"missing":       {fault: fs.ErrNotExist, lasts: time.Hour, fails: true},
	} {
		var waited time.Duration
		err := whileHeld(func() error {
			if waited < c.lasts {
				return &os.LinkError{Op: "rename", Err: c.fault}
			}
			return nil
		}, func(pause time.Duration) { waited += pause })
		if waited != c.wait || errors.Is(err, c.fault) != c.fails {
			t.Errorf("%s: %v after %v", name, err, waited)
		}
	}
}
