// Package settings holds the settings that all games share, and the dialog that changes them.
package settings

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/widgets/look"
)

// The shared settings.
var (
	Monochrome    = prefs.Setting[bool]{Key: "app.monochrome"}
	Shade         = prefs.Setting[look.Shade]{Key: "app.shade"}
	Language      = prefs.Setting[text.Language]{Key: "app.language"}
	ReducedMotion = prefs.Setting[bool]{Key: "app.reduced-motion"}
	Mute          = prefs.Setting[bool]{Key: "app.mute"}
	// The volumes are in per cent.
	EffectsVolume = prefs.Setting[int]{Key: "app.effects-volume", Default: 70}
	MusicVolume   = prefs.Setting[int]{Key: "app.music-volume", Default: 50}
)

type page struct {
	title string
	build func() fyne.CanvasObject
}

// dialog is the Settings dialog. Every change is stored and applied as it is made.
type dialog struct {
	host  *screen.Host
	games []screen.Game
	body  *fyne.Container
	// reopen shows it anew, in another language.
	reopen func()
}

// Show opens the dialog.
func Show(host *screen.Host, games []screen.Game) {
	d := &dialog{host: host, games: games, body: container.NewStack(), reopen: func() { Show(host, games) }}
	pages := []page{{text.Get("settings.general"), d.generalPage}}
	for _, group := range d.keyGroups() {
		pages = append(pages, page{
			text.Fill("settings.keys-of", text.Values{"Group": group.title}), func() fyne.CanvasObject { return d.keysPage(group) },
		})
	}
	pages = append(pages, d.buttonPages()...)
	var titles []string
	for _, p := range pages {
		titles = append(titles, p.title)
	}
	d.body.Add(pages[0].build())
	chooser := host.Dialogs.NewSelect(titles, 0, func(index int) {
		d.body.Objects = []fyne.CanvasObject{pages[index].build()}
		host.Dialogs.Refresh()
		host.Dialogs.ScrollToTop()
	})
	host.Dialogs.Show(modal.Dialog{Title: text.Get("settings.title"), Width: 440, Body: d.body, Head: chooser, Focus: chooser})
}

func (d *dialog) generalRows() []screen.Setting {
	h := d.host
	language := screen.Choose(h, "settings.language", Language, []screen.Labelled[text.Language]{
		{Label: text.Get("settings.system"), Value: text.SystemLanguage},
		{Label: "English", Value: text.English},
		{Label: "简体中文", Value: text.Chinese},
	}, func() {
		h.Dialogs.DismissAll()
		d.reopen()
	})
	return []screen.Setting{
		language,
		screen.Choose(h, "settings.theme", Shade, []screen.Labelled[look.Shade]{
			{Label: text.Get("settings.system"), Value: look.SystemShade},
			{Label: text.Get("settings.light"), Value: look.LightShade},
			{Label: text.Get("settings.dark"), Value: look.DarkShade},
		}, nil),
		screen.Toggle(h, "settings.reduced-motion", ReducedMotion),
		d.volume("settings.effects", EffectsVolume, h.Sound.Sample),
		d.volume("settings.music", MusicVolume, func() {}),
		screen.Toggle(h, "settings.mute", Mute),
	}
}

func (d *dialog) generalPage() fyne.CanvasObject {
	column := ui.Column(10, table(d.generalRows()))
	for _, game := range d.games {
		if game.Settings == nil {
			continue
		}
		if rows := game.Settings(d.host); len(rows) > 0 {
			column.Add(ui.Heading(text.Get(game.Name)))
			column.Add(table(rows))
		}
	}
	return column
}

func table(rows []screen.Setting) fyne.CanvasObject {
	const controlWidth = 150
	var cells []fyne.CanvasObject
	for _, row := range rows {
		control := container.NewGridWrap(fyne.NewSize(controlWidth, row.Control.MinSize().Height), row.Control)
		cells = append(cells, ui.Paragraph(text.Get(row.Label)), control)
	}
	return ui.Table{Columns: 2, ColumnGap: 8, RowGap: 4}.Of(cells...)
}

func (d *dialog) volume(label text.ID, setting prefs.Setting[int], demonstrate func()) screen.Setting {
	return screen.Setting{Label: label, Control: d.host.Dialogs.NewSlider(setting.Get(d.host.Settings), func(percent int) {
		setting.Set(d.host.Settings, percent)
		d.host.Tell(screen.SettingsChanged{})
		demonstrate()
	})}
}
