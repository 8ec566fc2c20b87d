//go:build !android && !ios

package native

import (
	"errors"

	"recess/app/internal/platform/handset"
)

type system struct{ pickers }

func (*system) Vibrate(handset.Pulse) error      { return errors.ErrUnsupported }
func (*system) HasFocus() (bool, error)          { return false, errors.ErrUnsupported }
func (*system) SetLock(handset.Lock, bool) error { return errors.ErrUnsupported }
