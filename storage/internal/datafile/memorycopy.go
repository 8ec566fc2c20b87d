package datafile

import (
	"crypto/rand"
	"errors"
)

// runInMemory does on a copy in memory the work that failed on the file with fileErr.
func (f *File) runInMemory(fileErr error, work Step) {
	if f.memoryCopy != nil && inTransaction(f.memoryCopy, work) == nil {
		return
	}
	f.dropMemoryCopy()
	start := func(fromFile bool, steps ...Step) bool {
		shared := "file:/" + rand.Text() + "?vfs=memdb" // which a second connection can fill
		db, source := connect(shared), connect(lookOnlyURI(f.path))
		defer source.Close()
		err := db.Ping()
		if err == nil && fromFile {
			_, err = source.Exec("VACUUM INTO ?", shared)
		}
		if err != nil || inTransaction(db, append(steps, f.applyUnsaved, work)...) != nil {
			db.Close()
			return false
		}
		f.memoryCopy = db
		return true
	}
	// From the quickest way to the surest: the whole file, what can be rescued, nothing.
	isSound := !IsDamage(fileErr) && !isHalfWritten(f.path)
	if errors.Is(fileErr, ErrNewer) ||
		(!isSound || !start(true, f.migrate)) && !start(false, f.migrate, f.recoverFrom(f.path).Apply) {
		start(false, f.migrate)
	}
}

func (f *File) dropMemoryCopy() {
	if f.memoryCopy != nil {
		f.memoryCopy.Close()
		f.memoryCopy = nil
	}
}
