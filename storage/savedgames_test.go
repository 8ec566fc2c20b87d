package storage_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"recess/internal/must"
	"recess/storage"
)

var classic = storage.List{Game: "snake", Board: "classic", Order: storage.ByLevels}

func bytesOf(text string) func() []byte { return func() []byte { return []byte(text) } }

func saveSnake(s *storage.Store, state string) {
	s.SaveGame("snake", bytesOf(state))
	s.Flush()
}

// expectSavedGame takes the saved game of Snake. An empty want means that there is none.
func expectSavedGame(t *testing.T, s *storage.Store, want string) {
	t.Helper()
	if got, ok := s.TakeSavedGame("snake"); string(got) != want || ok != (want != "") {
		t.Errorf("the saved game is %q, %v; want %q", got, ok, want)
	}
}

func expectInSlot(t *testing.T, slot storage.Slot, want string) {
	t.Helper()
	if got, ok := slot.Take(); string(got) != want || ok != (want != "") {
		t.Errorf("the slot holds %q, %v; want %q", got, ok, want)
	}
}

func TestAResultEndsOnlyTheGameOfItsOwnSlot(t *testing.T) {
	dir := t.TempDir()
	s := storage.Open(dir)
	saveSnake(s, "the run")
	s.Slot("snake", "daily").Save(bytesOf("today's"))
	s.Slot("snake", "practice").Save(bytesOf("a try"))
	backup := backUp(t, s)
	s.AddResult(classic, storage.Result{Slot: "practice"})
	must.Succeed(t, s.Close())

	elsewhere := open(t, t.TempDir())
	elsewhere.AddResult(classic, storage.Result{Slot: "practice"})
	restore(t, elsewhere, backup, 0)
	for _, s := range []*storage.Store{open(t, dir), elsewhere} {
		expectInSlot(t, s.Slot("snake", "practice"), "")
		expectInSlot(t, s.Slot("snake", ""), "the run")
		s.AddResult(classic, storage.Result{})
		expectSavedGame(t, s, "")
		expectInSlot(t, s.Slot("snake", "daily"), "today's")
	}
}

func TestGameThatIsPutBackOutlastsWhatFollows(t *testing.T) {
	dir := t.TempDir()
	for _, state := range []string{"older", "from the future"} {
		s := storage.Open(dir)
		saveSnake(s, state)
		must.Succeed(t, s.Close())
	}
	s := storage.Open(dir)
	expectSavedGame(t, s, "from the future")
	s.Slot("snake", "").PutBack()
	expectSavedGame(t, s, "older")
	saveSnake(s, "played on")
	s.AddResult(classic, storage.Result{})
	s.DropSavedGame("snake")
	expectSavedGame(t, s, "")
	must.Succeed(t, s.Close())
	expectSavedGame(t, open(t, dir), "from the future")
}

// stall begins a save whose encoding lasts until resume is called.
func stall(s *storage.Store, state string) (resume func()) {
	begun, resumed := make(chan struct{}), make(chan struct{})
	s.SaveGame("snake", func() []byte {
		close(begun)
		<-resumed
		return []byte(state)
	})
	<-begun
	return func() { close(resumed) }
}

func TestLatestSaveWinsAndHoldsUpNoOtherCall(t *testing.T) {
	dir := played(t)
	s := storage.Open(dir)
	resume := stall(s, "first")
	s.SaveGame("snake", func() []byte {
		t.Error("a save that was overtaken was encoded")
		return nil
	})
	s.SaveGame("snake", bytesOf("last"))
	expectWorking(t, s, "Ann")
	resume()
	must.Succeed(t, s.Close())
	expectSavedGame(t, open(t, dir), "last")
}

func TestFinishedOrDroppedGameDoesNotComeBack(t *testing.T) {
	for name, end := range map[string]func(*storage.Store){
		"finished": func(s *storage.Store) { s.AddResult(classic, storage.Result{Lost: true}) },
		"dropped":  func(s *storage.Store) { s.DropSavedGame("snake") },
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			s := storage.Open(dir)
			saveSnake(s, "stored")
			resume := stall(s, "being encoded")
			s.SaveGame("snake", bytesOf("waiting"))
			end(s)
			resume()
			must.Succeed(t, s.Close())
			expectSavedGame(t, open(t, dir), "")
		})
	}
}

func TestWindowsKeepTheirOwnGamesAndLeaveThemToTheNext(t *testing.T) {
	dir := t.TempDir()
	first, second, third := storage.Open(dir), storage.Open(dir), open(t, dir)
	saveSnake(first, "older")
	saveSnake(second, "newer")
	expectSavedGame(t, third, "")
	third.AddResult(classic, storage.Result{})
	expectSavedGame(t, first, "older")
	must.Succeed(t, first.Close())
	must.Succeed(t, second.Close())

	expectSavedGame(t, third, "newer")
	expectSavedGame(t, open(t, dir), "older")
	expectSavedGame(t, open(t, dir), "")
}

func TestGameOfAKilledWindowIsTakenAgainAndAgain(t *testing.T) {
	if childDir != "" {
		s := storage.Open(childDir)
		state, _ := s.TakeSavedGame("snake")
		if len(state) == 0 {
			saveSnake(s, "under way")
		}
		awaitParent()
		fmt.Println(s.Close())
		return
	}
	dir := t.TempDir()
	s := storage.Open(dir)
	for range 3 {
		c := startChild(t, dir)
		expectSavedGame(t, s, "")
		must.Succeed(t, c.cmd.Process.Kill())
		_ = c.cmd.Wait() // it was killed
	}
	expectSavedGame(t, s, "under way")
	must.Succeed(t, s.Close())
	if left, _ := filepath.Glob(filepath.Join(dir, "recess.window-*")); len(left) > 0 {
		t.Errorf("the windows left %q", left)
	}
}

func TestSavesDoNotPileUpWhileTheFileIsOutOfReach(t *testing.T) {
	dir := played(t)
	s := storage.OpenImpatient(dir)
	release := obstacles["another store"](t, dir)
	for i := range 10 {
		saveSnake(s, fmt.Sprint("state ", i))
	}
	if s.Waiting() != 1 {
		t.Errorf("%d changes wait, want 1", s.Waiting())
	}
	release()
	must.Succeed(t, s.Close())
	expectSavedGame(t, open(t, dir), "state 9")
}
