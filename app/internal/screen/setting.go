package screen

import (
	"fyne.io/fyne/v2"

	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
)

// Setting is one row of the Settings dialog.
type Setting struct {
	Label   text.ID
	Control fyne.CanvasObject
}

// Labelled is one value that a setting can have.
type Labelled[T comparable] struct {
	Label string
	Value T
}

// Toggle is a row with a check box.
func Toggle(h *Host, label text.ID, setting prefs.Setting[bool]) Setting {
	return Setting{Label: label, Control: h.Dialogs.NewCheck(setting.Get(h.Settings), func(on bool) {
		setting.Set(h.Settings, on)
		h.Tell(SettingsChanged{})
	})}
}

// Choose is a row with a drop-down list. then, if set, follows each change.
func Choose[T comparable](h *Host, label text.ID, setting prefs.Setting[T], values []Labelled[T], then func()) Setting {
	var labels []string
	selected := 0
	for i, value := range values {
		labels = append(labels, value.Label)
		if value.Value == setting.Get(h.Settings) {
			selected = i
		}
	}
	return Setting{Label: label, Control: h.Dialogs.NewSelect(labels, selected, func(index int) {
		setting.Set(h.Settings, values[index].Value)
		h.Tell(SettingsChanged{})
		if then != nil {
			then()
		}
	})}
}
