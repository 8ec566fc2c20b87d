package files

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/widgets/clock"
)

var lastFolder = prefs.Setting[string]{Key: "app.folder"}

type listing struct {
	name   string
	folder bool
}

// goal is what a browser is to find.
type goal uint8

const (
	fileToRead goal = iota
	fileToWrite
	folderToRead
)

// browser stands in for Fyne's file dialog, which fits no small window and takes neither Enter nor Escape.
// It looks at the disk only off the UI thread, since a folder may be huge, or on a drive that has gone.
type browser struct {
	Picker
	goal goal
	// offered is the name that a new file is to have.
	offered string
	picked  func(path string, exists bool)

	folder   string
	listings []listing
	selected int
	// stopLooking drops the look at the disk that is under way.
	stopLooking clock.Cancel
	close       func() (wasOpen bool)

	place     *widget.Label
	list      *modal.List
	name      *modal.Entry
	complaint modal.Complaint
}

// browse asks for a path, by a list of the last folder used or by typing or pasting.
func (p Picker) browse(request Request, wanted goal, offered string, picked func(path string, exists bool)) {
	stack := p.Dialogs
	b := &browser{
		Picker: p, goal: wanted, offered: offered, picked: picked, stopLooking: func() {},
		place: &widget.Label{Truncation: fyne.TextTruncateEllipsis}, name: stack.NewEntry(offered), complaint: stack.NewComplaint(),
	}
	b.name.PlaceHolder = text.Get("file.name-or-path")
	if wanted == folderToRead {
		b.name.PlaceHolder = text.Get("import.this-folder")
	}
	b.name.OnChanged = func(string) { b.complaint.Withdraw() }
	b.name.OnArrow = func(by int) {
		if len(b.listings) > 0 {
			b.list.Select(min(max(b.selected+by, 0), len(b.listings)-1))
		}
	}
	b.list = b.newList()
	above, below := ui.Unpadded(b.place), ui.Column(6, b.name, b.complaint.Line)
	if request.Note != "" {
		note := ui.NewProse(request.Note, fyne.TextAlignLeading, theme.SizeNameCaptionText)
		below.Objects = slices.Insert(below.Objects, 1, ui.Unpadded(note))
	}
	const leastList = 64 // the list gives way in a low window
	body := container.New(layout.NewBorderLayout(above, below, nil, nil), above, container.NewStack(ui.Strut(leastList), b.list), below)
	stack.Show(modal.Dialog{
		Title: text.Get(request.Title), Width: 520, Height: 440, Confirm: request.Confirm, Dismiss: "button.cancel", Focus: b.name, Body: body,
		OnConfirm: func() bool {
			b.confirm()
			return false
		},
	})
	b.close = stack.Closer()
	home, _ := os.UserHomeDir()
	b.folder = cmp.Or(lastFolder.Get(p.Settings), home)
	b.look(b.folder, func(start found) {
		if start.isFolder {
			b.show(start)
		} else {
			b.look(home, b.show)
		}
	})
}

func (b *browser) newList() *modal.List {
	list := b.Dialogs.NewList(func() int { return len(b.listings) }, func(i int) (fyne.Resource, string) {
		if b.listings[i].folder {
			return theme.FolderIcon(), b.listings[i].name
		}
		return theme.FileTextIcon(), b.listings[i].name
	})
	list.OnSelected = func(i int) {
		b.selected = i
		b.name.SetText(b.listings[i].name)
	}
	list.OnClicked = func(i int) {
		if b.listings[i].folder {
			b.look(filepath.Join(b.folder, b.listings[i].name), b.enter)
		}
		b.Dialogs.Focus(b.name)
	}
	return list
}

// confirm enters a folder from the list. Where a folder is wanted, it takes the one that shows or was typed.
func (b *browser) confirm() {
	fromList := b.selected >= 0 && b.selected < len(b.listings) && b.listings[b.selected].name == b.name.Text
	b.look(b.resolve(b.name.Text), func(f found) {
		switch {
		case f.isFolder && (b.goal != folderToRead || fromList):
			b.enter(f)
		case !f.isFolder && b.goal == folderToRead, !f.hasFolder && b.goal == fileToWrite:
			b.complaint.About(b.name, text.Get("file.missing-folder"))
		case f.missing && b.goal == fileToRead:
			b.complaint.About(b.name, text.Get("file.missing"))
		case b.close():
			folder := f.path
			if !f.isFolder {
				folder = filepath.Dir(folder)
			}
			lastFolder.Set(b.Settings, folder)
			b.picked(f.path, f.exists)
		}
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

// found is what the disk has at a path. What cannot be seen is neither there nor missing, so that its use names the fault.
type found struct {
	path                                 string
	exists, missing, isFolder, hasFolder bool
	listings                             []listing
}

func (b *browser) look(path string, then func(found)) {
	var f found
	b.stopLooking()
	b.stopLooking = b.Clock.Work(func() { f = lookAt(path) }, func() { then(f) })
}

func lookAt(path string) (f found) {
	f.path, _ = filepath.Abs(path)
	info, err := os.Stat(f.path)
	_, folderErr := os.Stat(filepath.Dir(f.path))
	f.exists, f.missing, f.hasFolder = err == nil, errors.Is(err, fs.ErrNotExist), !errors.Is(folderErr, fs.ErrNotExist)
	if f.isFolder = err == nil && info.IsDir(); !f.isFolder {
		return f
	}
	entries, _ := os.ReadDir(f.path) // a folder that cannot be read shows only the way back
	folders, plain := []listing{{name: "..", folder: true}}, []listing{}
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		if info, err := os.Stat(filepath.Join(f.path, entry.Name())); err == nil && info.IsDir() {
			folders = append(folders, listing{name: entry.Name(), folder: true})
		} else {
			plain = append(plain, listing{name: entry.Name()})
		}
	}
	f.listings = slices.Concat(folders, plain)
	return f
}

func (b *browser) enter(f found) {
	b.show(f)
	b.name.SetText(b.offered)
}

func (b *browser) show(f found) {
	b.folder, b.listings, b.selected = f.path, f.listings, -1
	b.place.SetText(b.folder)
	b.list.UnselectAll()
	b.list.ScrollTo(0)
	b.list.Refresh()
}
