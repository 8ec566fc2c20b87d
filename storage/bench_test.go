//go:build unix

package storage_test

import (
	"bytes"
	"fmt"
	"io"
	"testing"
	"time"

	"recess/internal/must"
	"recess/internal/testkit"
	"recess/storage"
)

func BenchmarkStore(b *testing.B) {
	for _, results := range []int{10_000, 100_000} {
		dir := crowded(b, results)
		s := open(b, dir)
		var backup bytes.Buffer
		must.Succeed(b, s.BackUp(&backup))
		replay := make([]byte, 4096)
		for _, bench := range []struct {
			name string
			call func() error
		}{
			{"Open", func() error { return storage.Open(dir).Close() }},
			{"Heroes", func() error { s.Heroes(beginner); return nil }},
			{"Boards", func() error { s.Boards("mines"); return nil }},
			{"PlayedBoards", func() error { s.PlayedBoards("mines"); return nil }},
			{"Bests", func() error { s.Bests("mines", "snake", "raiden"); return nil }},
			{"Statistics", func() error { s.Statistics(beginner); return nil }},
			{"HistoryNewest", func() error { s.History(beginner, 0, 50); return nil }},
			{"HistoryOldest", func() error { s.History(beginner, results-50, 50); return nil }},
			{"WriteCSV", func() error { _, err := s.WriteCSV(io.Discard); return err }},
			{"BackUp", func() error { return s.BackUp(io.Discard) }},
			{"Restore", func() error { _, err := open(b, b.TempDir()).Restore(bytes.NewReader(backup.Bytes())); return err }},
			{"SaveGame", func() error { s.SaveGame("snake", func() []byte { return replay }); return nil }},
			{"SaveGameAndWait", func() error { saveSnake(s, string(replay)); return nil }},
			{"AddResult", func() error {
				s.AddResult(beginner, storage.Result{Time: 1000 * time.Hour, Replay: replay})
				return nil
			}},
		} {
			b.Run(fmt.Sprint(results, "/", bench.name), func(b *testing.B) {
				testkit.LoopCountingCPU(b, func() { must.Succeed(b, bench.call()) })
			})
		}
	}
}
