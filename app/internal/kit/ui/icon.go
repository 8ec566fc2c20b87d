package ui

import (
	"embed"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// IconIn returns icons/NAME.svg of some embedded files, in the theme's colour.
func IconIn(files embed.FS, name string) fyne.Resource {
	path := "icons/" + name + ".svg"
	drawing, err := files.ReadFile(path)
	if err != nil {
		panic(err) // an embedded file
	}
	return theme.NewThemedResource(fyne.NewStaticResource(path, drawing))
}
