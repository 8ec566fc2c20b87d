package main

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"sync/atomic"
	"time"
)

const (
	queuedLogLines = 1024
	// lastLinesTime is how long a stopping server waits for its log to be read.
	lastLinesTime = time.Second
	// A log that never catches up hears of its losses this often.
	lossReportInterval = 10 * time.Second
)

// lossyLog passes lines on without ever waiting for their reader, since rooms log while they hold locks.
type lossyLog struct {
	out     io.Writer
	lines   chan []byte // nil ends the log
	dropped atomic.Int64
	ended   chan struct{}
}

func newLossyLog(out io.Writer) *lossyLog {
	l := &lossyLog{out: out, lines: make(chan []byte, queuedLogLines), ended: make(chan struct{})}
	go l.pass()
	return l
}

// Write takes one line, as a slog handler gives it.
func (l *lossyLog) Write(line []byte) (int, error) {
	select {
	case l.lines <- bytes.Clone(line):
	default:
		l.dropped.Add(1)
	}
	return len(line), nil
}

func (l *lossyLog) pass() {
	defer close(l.ended)
	defer l.reportLosses()
	reported := time.Now()
	for line := <-l.lines; line != nil; line = <-l.lines {
		if _, err := l.out.Write(line); err != nil {
			l.dropped.Add(1)
		} else if len(l.lines) == 0 || time.Since(reported) >= lossReportInterval {
			l.reportLosses()
			reported = time.Now()
		}
	}
}

func (l *lossyLog) reportLosses() {
	count := l.dropped.Load()
	if count == 0 {
		return
	}
	report := slog.NewRecord(time.Now(), slog.LevelWarn, "log lines dropped", 0)
	report.AddAttrs(slog.Int64("count", count))
	if slog.NewTextHandler(l.out, nil).Handle(context.Background(), report) == nil {
		l.dropped.Add(-count)
	}
}

// end returns once all is written, or the reader has had its time.
func (l *lossyLog) end() {
	go func() { l.lines <- nil }()
	select {
	case <-l.ended:
	case <-time.After(lastLinesTime):
	}
}
