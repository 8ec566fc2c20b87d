// Package backup is the File menu's Export History, Back Up and Restore.
package backup

import (
	"context"
	"errors"
	"io"
	"path/filepath"

	"recess/app/internal/dialog/files"
	"recess/app/internal/kit/chores"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/storage"
)

// Menu runs the commands for one window.
type Menu struct {
	Host *screen.Host
	// Store is used only off the UI thread.
	Store  *storage.Store
	Picker files.Picker
	Chores *chores.Group
	// Changed is called after a restore, whole or not.
	Changed func()
}

// Commands returns the menu's items.
func (m Menu) Commands() []screen.Command {
	return []screen.Command{
		{Label: text.Get("menu.export-history"), Run: m.exportHistory},
		{Label: text.Get("menu.back-up"), Run: m.backUp},
		{Label: text.Get("menu.restore"), Run: func() {
			m.Picker.Source(files.Request{Title: "backup.restore-title", Confirm: "backup.restore"}, m.restore)
		}},
	}
}

func (m Menu) today() string { return text.Date(m.Host.Clock.Now()) }

func (m Menu) exportHistory() {
	var games int
	write := func(ctx context.Context, w io.Writer) (err error) {
		games, err = m.Store.WriteCSVContext(ctx, w)
		return err
	}
	m.save("recess-history-"+m.today()+".csv", "backup.export-title", "backup.exporting", write,
		func() string { return text.Count("backup.exported", int64(games)) })
}

func (m Menu) backUp() {
	m.save(m.today()+".recess-backup", "backup.title", "backup.backing-up", m.Store.BackUpContext,
		func() string { return text.Get("backup.backed-up") })
}

func (m Menu) save(name string, title, working text.ID, write func(context.Context, io.Writer) error, success func() string) {
	m.Picker.Target(name, func(target files.Target) {
		m.work(title, working, func(ctx context.Context) error {
			return target.Write(func(w io.Writer) error { return write(ctx, w) })
		}, func(err error) []string {
			switch {
			case errors.Is(err, context.Canceled):
				return []string{text.Get("backup.not-saved")}
			case err != nil:
				return []string{text.Get("backup.not-saved"), files.Explain(target.Name, err).Error()}
			default:
				return []string{success(), target.Name}
			}
		})
	})
}

func (m Menu) restore(source files.Source) {
	var added int
	m.work("backup.restore-title", "backup.restoring", func(ctx context.Context) error {
		return source.Read(func(r io.Reader) (err error) {
			added, err = m.Store.RestoreContext(ctx, r)
			return err
		})
	}, func(err error) []string {
		m.Changed()
		switch {
		case err != nil && added > 0:
			says := []string{text.Count("backup.restored", int64(added)), text.Get("records.restore-unfinished")}
			if errors.Is(err, context.Canceled) {
				return says
			}
			return append(says, files.Explain(source.Name, err).Error())
		case errors.Is(err, context.Canceled):
			return []string{text.Get("backup.not-restored")}
		case err != nil:
			return []string{text.Get("backup.not-restored"), files.Explain(source.Name, inPlainWords(err)).Error()}
		case added == 0:
			return []string{text.Get("backup.nothing-new"), text.Get("backup.settings-restored")}
		default:
			return []string{text.Count("backup.restored", int64(added)), text.Get("backup.settings-restored")}
		}
	})
}

func inPlainWords(err error) error {
	for refusal, words := range map[error]text.ID{
		storage.ErrNotABackup: "backup.foreign", storage.ErrDamagedBackup: "backup.damaged", storage.ErrNewerBackup: "backup.newer",
	} {
		if errors.Is(err, refusal) {
			return errors.New(text.Get(words))
		}
	}
	return err
}

// work runs a job once the store has all that the window has given it, and then shows the paragraphs of its outcome.
func (m Menu) work(title, working text.ID, job func(context.Context) error, outcome func(error) []string) {
	var err error
	m.Host.Dialogs.Work(modal.Work{
		Title: text.Get(title), Says: text.Get(working), Writes: true,
		Run: func(ctx context.Context) {
			m.Host.Records.Finish()
			err = job(ctx)
		},
		Done: func(bool) { m.Host.Dialogs.Notice(text.Get(title), outcome(err)...) },
	})
}

// declined is the name of the automatic backup that the player does not want to be offered.
var declined = prefs.Setting[string]{Key: "backup.declined"}

// FindMissing looks in the background for an automatic backup with results or items that the store
// lacks, as after its file was deleted. If there is one, found is given the way to offer it.
func (m Menu) FindMissing(found func(offer func())) {
	var missing storage.Missing
	m.Chores.Start(func(context.Context) { missing = m.Store.FindMissing() }, func(bool) {
		if missing.Backup != "" {
			found(func() { m.offer(missing) })
		}
	})
}

func (m Menu) offer(missing storage.Missing) {
	path := missing.Backup
	if declined.Get(m.Host.Settings) == filepath.Base(path) {
		return
	}
	stack := m.Host.Dialogs
	never := stack.NewCheck(false, func(on bool) {
		name := ""
		if on {
			name = filepath.Base(path)
		}
		declined.Set(m.Host.Settings, name)
	})
	never.Text = text.Get("records.missing-never")
	says := text.Get("records.missing-items")
	if missing.Results > 0 {
		says = text.Count("records.missing", int64(missing.Results))
	}
	stack.Show(modal.Dialog{
		Title: text.Get("records.missing-title"), Width: 420, Confirm: "backup.restore", Dismiss: "records.missing-later",
		Body: ui.Column(8, ui.Paragraph(says), ui.Paragraph(path), never),
		OnConfirm: func() bool {
			stack.AfterClosing(func() { m.restore(files.SourceAt(path)) })
			return true
		},
	})
}
