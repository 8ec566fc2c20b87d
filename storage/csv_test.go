package storage_test

import (
	"encoding/csv"
	"strings"
	"testing"
	"time"

	"recess/internal/must"
	"recess/storage"
)

func exportCSV(t *testing.T, s *storage.Store) (rows [][]string) {
	t.Helper()
	var file strings.Builder
	results, err := s.WriteCSV(&file)
	must.Succeed(t, err)
	table, marked := strings.CutPrefix(file.String(), "\ufeff")
	rows, err = csv.NewReader(strings.NewReader(table)).ReadAll()
	if err != nil || !marked || len(rows) != results+1 {
		t.Fatalf("%d rows for %d results, with a byte order mark: %v, and the error %v", len(rows), results, marked, err)
	}
	return rows
}

func TestCSVHasEveryResult(t *testing.T) {
	s := open(t, crowded(t, 2500))
	id, _ := s.AddResult(beginner, storage.Result{
		Name: "李雷", Time: 8023 * time.Millisecond, When: time.Date(2026, time.March, 4, 5, 6, 7, 0, time.Local),
		Lost: true, BBBV: 20, SolvedBBBV: 5, Clicks: 9,
	})
	s.Star(id, true)
	rows := exportCSV(t, s)
	const want = "2026-03-04 05:06:07,mines,9x9/10/safe,李雷,lost,yes,8.023,0,0,20,5,9,yes,no,no"
	if got := strings.Join(rows[len(rows)-1], ","); len(rows) != 2503 || got != want {
		t.Errorf("the last of %d rows is %s, want %s", len(rows), got, want)
	}
}

func TestNoNameIsAFormula(t *testing.T) {
	for name, want := range map[string]string{
		`Zoë, "the" Anne-Marie`: `Zoë, "the" Anne-Marie`,
		"=1+1":                  "'=1+1",
		"+1":                    "'+1",
		"-1":                    "'-1",
		"@SUM(A1)":              "'@SUM(A1)",
		"＝1":                    "'＝1",
		" \t=1":                 " \t'=1",
		"a;=1":                  "a;'=1",
		"a\n\"=1":               "a\n\"'=1",
		"\x00=\xff":             "'=\ufffd",
	} {
		s := storage.Open("")
		win(s, name, 1)
		if got := exportCSV(t, s)[1][3]; got != want {
			t.Errorf("%q is written as %q, want %q", name, got, want)
		}
		s.Close()
	}
}
