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

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
)

var lastFolder = prefs.Setting[string]{Key: "app.folder"}

type listing struct {
	name   string
	folder bool
}

// browser stands in for Fyne's file dialog, which fits no small window and takes neither Enter nor Escape.
type browser struct {
	folder   string
	listings []listing
	selected int

	place *widget.Label
	list  *modal.List
	name  *modal.Entry
}

// browse asks for a path, by a list of the last folder used or by typing or pasting. It stays open while lacks objects.
func (p Picker) browse(request Request, name string, lacks func(path string) (text.ID, bool), picked func(path string)) {
	stack, settings := p.Dialogs, p.Settings
	complaint := stack.NewComplaint()
	b := &browser{place: &widget.Label{Truncation: fyne.TextTruncateEllipsis}, name: stack.NewEntry("")}
	b.name.PlaceHolder = text.Get("file.name-or-path")
	b.name.OnChanged = func(string) { complaint.Withdraw() }
	b.name.OnArrow = func(by int) {
		if len(b.listings) > 0 {
			b.list.Select(min(max(b.selected+by, 0), len(b.listings)-1))
		}
	}
	b.list = stack.NewList(func() int { return len(b.listings) }, func(i int) (fyne.Resource, string) {
		if b.listings[i].folder {
			return theme.FolderIcon(), b.listings[i].name
		}
		return theme.FileTextIcon(), b.listings[i].name
	})
	b.list.OnSelected = func(i int) {
		b.selected = i
		b.name.SetText(b.listings[i].name)
	}
	b.list.OnClicked = func(i int) {
		if b.listings[i].folder {
			b.enter(filepath.Join(b.folder, b.listings[i].name), name)
		}
		stack.Focus(b.name)
	}
	start := lastFolder.Get(settings)
	if info, err := os.Stat(start); err != nil || !info.IsDir() {
		start, _ = os.UserHomeDir()
	}
	b.enter(start, name)

	stack.Show(modal.Dialog{
		Title: text.Get(request.Title), Width: 520, Confirm: request.Confirm, Dismiss: "button.cancel", Focus: b.name,
		Body: ui.Column(6, ui.Unpadded(b.place), container.NewStack(ui.Strut(220), b.list), b.name, complaint.Line),
		OnConfirm: func() bool {
			path := b.resolve(b.name.Text)
			if info, err := os.Stat(path); err == nil && info.IsDir() {
				b.enter(path, name)
				return false
			}
			if says, lacking := lacks(path); lacking {
				return complaint.About(b.name, text.Get(says))
			}
			lastFolder.Set(settings, filepath.Dir(path))
			stack.AfterClosing(func() { picked(path) })
			return true
		},
	})
}

// resolve takes a path as people paste it: in quotes, with spaces around it, or from the home folder.
func (b *browser) resolve(typed string) string {
	path := strings.Trim(strings.TrimSpace(typed), `"'`)
	if rest, ok := strings.CutPrefix(path, "~"); ok && (rest == "" || os.IsPathSeparator(rest[0])) {
		home, _ := os.UserHomeDir()
		path = home + rest
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(b.folder, path)
	}
	return path
}

func (b *browser) enter(folder, name string) {
	b.folder, _ = filepath.Abs(folder)
	b.listings, b.selected = nil, -1
	entries, _ := os.ReadDir(b.folder) // a folder that cannot be read shows only the way back
	var plain []listing
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		if info, err := os.Stat(filepath.Join(b.folder, entry.Name())); err == nil && info.IsDir() {
			b.listings = append(b.listings, listing{name: entry.Name(), folder: true})
		} else {
			plain = append(plain, listing{name: entry.Name()})
		}
	}
	b.listings = slices.Concat([]listing{{name: "..", folder: true}}, b.listings, plain)
	b.place.SetText(b.folder)
	b.name.SetText(name)
	b.list.UnselectAll()
	b.list.ScrollTo(0)
	b.list.Refresh()
}
