package native

/*
#cgo CFLAGS: -x objective-c -fobjc-arc
#cgo LDFLAGS: -framework UIKit
#import <UIKit/UIKit.h>

static void recess_impact(long style) {
	dispatch_async(dispatch_get_main_queue(), ^{
		[[[UIImpactFeedbackGenerator alloc] initWithStyle:(UIImpactFeedbackStyle)style] impactOccurred];
	});
}
*/
import "C"

import (
	"errors"

	"fyne.io/fyne/v2"

	"recess/app/internal/platform/handset"
)

type system struct{ pickers }

// impacts are UIKit's light, medium and heavy.
var impacts = map[handset.Pulse]int{handset.Flag: 0, handset.Hit: 1, handset.Crash: 2}

func (*system) Vibrate(pulse handset.Pulse) error {
	C.recess_impact(C.long(impacts[pulse]))
	return nil
}

// HasFocus is not needed: Fyne reports an app that resigns as having left the foreground.
func (*system) HasFocus() (bool, error) { return false, errors.ErrUnsupported }

// SetLock has only the screen to keep. Multicast is a matter of the app's entitlements.
func (*system) SetLock(lock handset.Lock, held bool) error {
	if lock == handset.Awake {
		fyne.Do(func() { fyne.CurrentApp().Driver().SetDisableScreenBlanking(held) })
	}
	return nil
}
