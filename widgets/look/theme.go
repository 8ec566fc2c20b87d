package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Shade is the player's choice between the light and the dark theme.
type Shade uint8

// The shades.
const (
	SystemShade Shade = iota
	LightShade
	DarkShade
)

// ColorNameVeil is the colour that dims the window behind a dialog.
const ColorNameVeil fyne.ThemeColorName = "veil"

// SizeNameSmallText is a size between a caption and body text.
const SizeNameSmallText fyne.ThemeSizeName = "smallText"

// Theme dresses Fyne's own widgets in the palette.
type Theme struct {
	Monochrome    bool
	Shade         Shade
	ReducedMotion bool
	// Touch makes everything large enough for a finger.
	Touch bool
}

// Current returns the look of the running app.
func Current() Look {
	settings := fyne.CurrentApp().Settings()
	t, _ := settings.Theme().(Theme)
	return t.look(settings.ThemeVariant())
}

func (t Theme) look(system fyne.ThemeVariant) Look {
	dark := t.Shade == DarkShade || t.Shade == SystemShade && system == theme.VariantDark
	return Look{Monochrome: t.Monochrome, Dark: dark, ReducedMotion: t.ReducedMotion}
}

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	l := t.look(system)
	switch name {
	case ColorNameVeil:
		return Faded(Black, 0x70)
	case theme.ColorNameBackground:
		return l.Themed(RGB(0xe9ecf3), Ink)
	case theme.ColorNameForeground:
		return l.Themed(Ink, Paper)
	case theme.ColorNamePlaceHolder, theme.ColorNameDisabled:
		return l.Themed(RGB(0x5a6682), RGB(0x9ba7c0))
	case theme.ColorNameOverlayBackground:
		return l.Themed(White, Night)
	case theme.ColorNameMenuBackground:
		return l.Themed(White, RGB(0x2f3a56)) // in the dark no shadow sets a menu off from a panel
	case theme.ColorNameButton, theme.ColorNameHeaderBackground:
		return l.Themed(RGB(0xdde2ed), Slate)
	case theme.ColorNameInputBackground, theme.ColorNameDisabledButton:
		return l.Themed(RGB(0xebeef5), Ink) // also a slider's track, which must show on white
	case theme.ColorNameInputBorder:
		return l.Colour(Steel)
	case theme.ColorNameSeparator:
		return l.Themed(Mist, Slate)
	case theme.ColorNamePrimary, theme.ColorNameHyperlink:
		return l.Either(l.Themed(RGB(0x2468d8), RGB(0x6aa8ff)), l.Themed(Ink, Paper))
	case theme.ColorNameForegroundOnPrimary, theme.ColorNameForegroundOnError:
		return l.Themed(White, Ink)
	case theme.ColorNameFocus, theme.ColorNameSelection:
		return l.Colour(Faded(Blue, 0x58))
	case theme.ColorNameError:
		return l.Either(l.Themed(RGB(0xc22a30), RGB(0xff8488)), l.Themed(Black, White))
	}
	variant := theme.VariantLight
	if l.Dark {
		variant = theme.VariantDark
	}
	standard, _ := color.NRGBAModel.Convert(theme.DefaultTheme().Color(name, variant)).(color.NRGBA)
	return l.Colour(standard)
}

// Font implements fyne.Theme. Fyne's symbols stand behind the regular font: alone they lack a space,
// for which it would search the system's fonts.
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	style.Symbol = false
	return theme.DefaultTheme().Font(style)
}

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements fyne.Theme.
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	switch {
	case name == SizeNameSmallText:
		return 12
	case name != theme.SizeNameInnerPadding:
		return theme.DefaultTheme().Size(name)
	case t.Touch:
		return 12.5
	default:
		return 6 // so that the Game menu fits the smallest window
	}
}

// Faded returns c with the given opacity.
func Faded(c color.NRGBA, opacity uint8) color.NRGBA {
	c.A = opacity
	return c
}
