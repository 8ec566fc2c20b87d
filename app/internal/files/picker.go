package files

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/dialogs"
	"recess/app/internal/prefs"
	"recess/app/internal/text"
	"recess/app/internal/ui"
)

var lastFolder = prefs.Setting[string]{Key: "app.folder"}

type listing struct {
	name   string
	folder bool
}

// picker stands in for Fyne's file dialog, which fits no small window and takes neither Enter nor Escape.
type picker struct {
	folder   string
	listings []listing
	selected int

	place *widget.Label
	list  *dialogs.List
	name  *dialogs.Entry
}

// Request says what a file is picked for.
type Request struct {
	Title, Confirm text.ID
	// Name is filled in, for a file that is to be written.
	Name string
}

// Pick asks for a file, by a list of the last folder used or by a typed or pasted path.
func Pick(stack *dialogs.Stack, settings prefs.Store, request Request, picked func(path string)) {
	p := &picker{place: &widget.Label{Truncation: fyne.TextTruncateEllipsis}, name: stack.NewEntry("")}
	p.name.PlaceHolder = text.Get("file.name-or-path")
	p.name.OnArrow = func(by int) {
		if len(p.listings) > 0 {
			p.list.Select(min(max(p.selected+by, 0), len(p.listings)-1))
		}
	}
	p.list = stack.NewList(func() int { return len(p.listings) }, func(i int) (fyne.Resource, string) {
		if p.listings[i].folder {
			return theme.FolderIcon(), p.listings[i].name
		}
		return theme.FileTextIcon(), p.listings[i].name
	})
	p.list.OnSelected = func(i int) {
		p.selected = i
		p.name.SetText(p.listings[i].name)
	}
	p.list.OnClicked = func(i int) {
		if p.listings[i].folder {
			p.enter(filepath.Join(p.folder, p.listings[i].name), request.Name)
		}
		stack.Focus(p.name)
	}
	start := lastFolder.Get(settings)
	if info, err := os.Stat(start); err != nil || !info.IsDir() {
		start, _ = os.UserHomeDir()
	}
	p.enter(start, request.Name)

	stack.Show(dialogs.Dialog{
		Title: text.Get(request.Title), Width: 520, Confirm: request.Confirm, Dismiss: "button.cancel", Focus: p.name,
		Body: ui.Column(6, ui.Unpadded(p.place), container.NewStack(ui.Strut(220), p.list), p.name),
		OnConfirm: func() bool {
			path := p.resolve(p.name.Text)
			if info, err := os.Stat(path); err == nil && info.IsDir() {
				p.enter(path, request.Name)
				return false
			}
			lastFolder.Set(settings, filepath.Dir(path))
			stack.AfterClosing(func() { picked(path) })
			return true
		},
	})
}

// resolve takes a path as people paste it: in quotes, with spaces around it, or from the home folder.
func (p *picker) resolve(typed string) string {
	path := strings.Trim(strings.TrimSpace(typed), `"'`)
	if rest, ok := strings.CutPrefix(path, "~"); ok && (rest == "" || os.IsPathSeparator(rest[0])) {
		home, _ := os.UserHomeDir()
		path = home + rest
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(p.folder, path)
	}
	return path
}

func (p *picker) enter(folder, name string) {
	p.folder, _ = filepath.Abs(folder)
	p.listings, p.selected = nil, -1
	entries, _ := os.ReadDir(p.folder) // a folder that cannot be read shows only the way back
	var plain []listing
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		if info, err := os.Stat(filepath.Join(p.folder, entry.Name())); err == nil && info.IsDir() {
			p.listings = append(p.listings, listing{name: entry.Name(), folder: true})
		} else {
			plain = append(plain, listing{name: entry.Name()})
		}
	}
	p.listings = slices.Concat([]listing{{name: "..", folder: true}}, p.listings, plain)
	p.place.SetText(p.folder)
	p.name.SetText(name)
	p.list.UnselectAll()
	p.list.ScrollTo(0)
	p.list.Refresh()
}
