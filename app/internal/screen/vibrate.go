package screen

import (
	"recess/app/internal/kit/prefs"
	"recess/app/internal/platform/handset"
)

// Vibration is a phone's switch for Vibrate.
var Vibration = prefs.Setting[bool]{Key: "app.vibrate", Default: true}

// Vibrate gives a pulse, on a phone whose player wants that.
func (h *Host) Vibrate(pulse handset.Pulse) {
	if Vibration.Get(h.Settings) {
		h.Handset.Vibrate(pulse)
	}
}
