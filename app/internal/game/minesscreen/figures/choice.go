package figures

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/widgets/look"
)

// Shown is whether the player has asked for the panel.
var Shown = prefs.Setting[bool]{Key: "mines.figures"}

// The keys of the figures that a phone starts with, and of those under a replay while the panel is off.
const (
	phoneKeys = "time 3bv speed ioe"
	briefKeys = "3bv speed clicks ioe"
)

func keysOf(figures []figure) string {
	var keys []string
	for _, f := range figures {
		keys = append(keys, f.key)
	}
	return strings.Join(keys, " ")
}

func withKeys(keys string) []figure {
	return slices.DeleteFunc(slices.Clone(all), func(f figure) bool { return !slices.Contains(strings.Fields(keys), f.key) })
}

func chosenSetting() prefs.Setting[string] {
	setting := prefs.Setting[string]{Key: "mines.figures-chosen", Default: keysOf(all)}
	if ui.OnPhone() {
		setting.Default = phoneKeys
	}
	return setting
}

func chosen(host *screen.Host) []figure { return withKeys(chosenSetting().Get(host.Settings)) }

// Choose opens the dialog that explains every figure, and lets the player choose which show.
func Choose(host *screen.Host) {
	ticked := chosen(host)
	var checks []*modal.Check
	body := ui.Column(0)
	for _, f := range all {
		check := host.Dialogs.NewCheck(slices.ContainsFunc(ticked, func(t figure) bool { return t.key == f.key }), nil)
		check.Text, checks = text.Get(f.name), append(checks, check)
		says := ui.Unpadded(ui.NewProse(f.explanation(), fyne.TextAlignLeading, look.SizeNameSmallText))
		body.Add(ui.Column(0, check, ui.Pad(8, 2, says), ui.Strut(6)))
	}
	host.Dialogs.Show(modal.Dialog{
		Title: text.Get("figure.choose-title"), Body: body, Width: 440, Confirm: "figure.show-these", Dismiss: "button.cancel",
		OnConfirm: func() bool {
			var wanted []figure
			for i, check := range checks {
				if check.Checked {
					wanted = append(wanted, all[i])
				}
			}
			// With none ticked the panel goes, and keeps its figures for the next time.
			if Shown.Set(host.Settings, len(wanted) > 0); len(wanted) > 0 {
				chosenSetting().Set(host.Settings, keysOf(wanted))
			}
			host.Tell(screen.SettingsChanged{})
			return true
		},
	})
}
