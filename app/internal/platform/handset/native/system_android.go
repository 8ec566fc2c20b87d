package native

// #include "jni_android.h"
import "C"

import (
	"errors"
	"time"

	"fyne.io/fyne/v2/driver"

	"recess/app/internal/platform/handset"
)

type system struct {
	pickers
	// held has a global reference to each Java lock that is held. SetLock is never called twice at once.
	held [handset.Multicast + 1]C.uintptr_t
}

var errRefused = errors.New("native: Android refused the call")

func onJVM(call func(env, activity C.uintptr_t) (ok bool)) error {
	return driver.RunNative(func(context any) error {
		if android, ok := context.(*driver.AndroidContext); !ok || !call(C.uintptr_t(android.Env), C.uintptr_t(android.Ctx)) {
			return errRefused
		}
		return nil
	})
}

func (*system) Vibrate(pulse handset.Pulse) error {
	return onJVM(func(env, activity C.uintptr_t) bool {
		return bool(C.recess_vibrate(env, activity, C.int64_t(time.Duration(pulse).Milliseconds())))
	})
}

func (*system) HasFocus() (bool, error) {
	var has C.bool
	err := onJVM(func(env, activity C.uintptr_t) bool { return bool(C.recess_has_focus(env, activity, &has)) })
	return bool(has), err
}

// SetLock keeps the screen on by a wake lock. Fyne's SetDisableScreenBlanking changes the window's flags
// from a thread of its own, which Android allows only to the thread that made the window.
func (s *system) SetLock(lock handset.Lock, held bool) error {
	return onJVM(func(env, activity C.uintptr_t) bool {
		switch {
		case !held:
			C.recess_release(env, s.held[lock])
			s.held[lock] = 0
			return true
		case lock == handset.Awake:
			s.held[lock] = C.recess_lock_screen_on(env, activity)
		default:
			s.held[lock] = C.recess_lock_multicast(env, activity)
		}
		return s.held[lock] != 0
	})
}
