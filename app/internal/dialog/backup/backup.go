// Package backup is the File menu's Export History, Back Up and Restore.
package backup

import (
	"errors"
	"io"

	"fyne.io/fyne/v2"

	"recess/app/internal/dialog/files"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/storage"
)

// Menu runs the commands for one window.
type Menu struct {
	Host   *screen.Host
	Store  *storage.Store
	Picker files.Picker
	// Finished is called after each piece of work, in which the store may have met a trouble.
	Finished func()
}

// Commands returns the menu's items.
func (m Menu) Commands() []screen.Command {
	return []screen.Command{
		{Label: text.Get("menu.export-history"), Run: m.exportHistory},
		{Label: text.Get("menu.back-up"), Run: m.backUp},
		{Label: text.Get("menu.restore"), Run: m.restore},
	}
}

func (m Menu) today() string { return text.Date(m.Host.Clock.Now()) }

func (m Menu) exportHistory() {
	var games int
	write := func(w io.Writer) (err error) {
		games, err = m.Store.WriteCSV(w)
		return err
	}
	m.save("recess-history-"+m.today()+".csv", "backup.export-title", "backup.exporting", write,
		func() string { return text.Count("backup.exported", int64(games)) })
}

func (m Menu) backUp() {
	m.save(m.today()+".recess-backup", "backup.title", "backup.backing-up", m.Store.BackUp,
		func() string { return text.Get("backup.backed-up") })
}

func (m Menu) save(name string, title, working text.ID, write func(io.Writer) error, success func() string) {
	m.Picker.Target(name, func(target files.Target) {
		var err error
		m.work(title, working, func() { err = target.Write(write) }, func() []string {
			if err != nil {
				return []string{text.Get("backup.not-saved"), files.Explain(target.Name, err).Error()}
			}
			return []string{success(), target.Name}
		})
	})
}

func (m Menu) restore() {
	m.Picker.Source(files.Request{Title: "backup.restore-title", Confirm: "backup.restore"}, func(source files.Source) {
		var added int
		var err error
		read := func(r io.Reader) (err error) {
			added, err = m.Store.Restore(r)
			return err
		}
		m.work("backup.restore-title", "backup.restoring", func() { err = source.Read(read) }, func() []string {
			if err != nil {
				return []string{text.Get("backup.not-restored"), files.Explain(source.Name, inPlainWords(err)).Error()}
			}
			m.Host.Tell(screen.SettingsChanged{})
			if added == 0 {
				return []string{text.Get("backup.nothing-new"), text.Get("backup.settings-restored")}
			}
			return []string{text.Count("backup.restored", int64(added)), text.Get("backup.settings-restored")}
		})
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

// work runs a job behind a dialog, which then shows the paragraphs of its outcome.
// If the player has closed that meanwhile, the outcome gets a new one.
func (m Menu) work(title, working text.ID, job func(), outcome func() []string) {
	stack, closed := m.Host.Dialogs, false
	body := ui.Column(8, ui.Paragraph(text.Get(working)))
	stack.Show(modal.Dialog{Title: text.Get(title), Body: body, Width: 420})
	stack.AfterClosing(func() { closed = true })
	m.Host.Clock.Work(job, func() {
		defer m.Finished()
		paragraphs := outcome()
		if closed {
			stack.Notice(text.Get(title), paragraphs...)
			return
		}
		body.Objects = make([]fyne.CanvasObject, len(paragraphs))
		for i, paragraph := range paragraphs {
			body.Objects[i] = ui.Paragraph(paragraph)
		}
		stack.Refresh()
	})
}
