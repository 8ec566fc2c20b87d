package minesscreen

import (
	"bytes"
	"errors"
	"fmt"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/mines/formats"
	"recess/games/replay"
)

func (s *minesScreen) layout() (mines.Layout, bool) {
	layout, laid := s.game.Layout()
	if !laid {
		s.say(text.Get("mines.not-laid"))
	}
	return layout, laid
}

// shared counts as help in mid-game, since it gives the mines away.
func (s *minesScreen) shared() {
	if !s.game.Status().Over() {
		s.unrank()
		s.Save()
	}
}

func (s *minesScreen) copyCode() {
	if level := s.game.Level(); level.Columns*level.Rows > formats.MaxCodeCells {
		s.say(text.Fill("mines.too-large-for-code", text.Values{"Cells": text.Number(formats.MaxCodeCells)}))
		return
	}
	layout, laid := s.layout()
	if !laid {
		return
	}
	code, err := formats.Code(layout)
	if err != nil {
		s.say(explain(err).Error())
		return
	}
	fyne.CurrentApp().Clipboard().SetContent(code)
	s.shared()
	s.coach.stop() // or its line would replace this one
	s.say(text.Get("mines.copied"))
}

func (s *minesScreen) pasteCode() {
	layout, err := readLayout([]byte(fyne.CurrentApp().Clipboard().Content()))
	if errors.Is(err, screen.ErrOtherKind) {
		err = errors.New(text.Get("board.not-a-code"))
	}
	if err != nil {
		s.host.Dialogs.Notice(text.Get("mines.paste-failed"), err.Error())
		return
	}
	s.playLayout(layout)
}

func (s *minesScreen) saveBoard() {
	layout, laid := s.layout()
	if !laid {
		return
	}
	var file bytes.Buffer
	if err := formats.WriteBoard(&file, layout); err != nil {
		panic(err) // a buffer takes everything
	}
	level := layout.Level()
	name := fmt.Sprintf("board-%dx%d-%d.txt", level.Columns, level.Rows, level.Mines)
	s.host.Tell(screen.SaveFile{File: screen.File{Name: name, Data: file.Bytes()}, Saved: s.shared})
}

func readFile(file screen.File) (screen.Setup, error) {
	// Text is left to readLayout, which tells a board from an open level of Snake.
	if opened, err := replay.Open(file.Name, file.Data); err == nil && opened.Format != replay.TextBoard {
		return knownBoard{opened.Board}, nil
	}
	layout, err := readLayout(file.Data)
	if err != nil {
		return nil, err
	}
	return knownBoard{layout}, nil
}

// readLayout takes a board code or a drawn board. Text with no mine in it, or with a wall, is some other game's.
func readLayout(data []byte) (mines.Layout, error) {
	layout, err := formats.ParseCode(string(data))
	var fault *formats.Error
	if errors.As(err, &fault) && (fault.Cause == formats.NotACode || fault.Cause == formats.Empty || fault.Cause == formats.TooLong) {
		if !bytes.ContainsRune(data, '*') || bytes.ContainsRune(data, '#') {
			return layout, screen.ErrOtherKind
		}
		layout, err = formats.ReadBoard(bytes.NewReader(data))
	}
	if err != nil {
		return layout, explain(err)
	}
	return layout, nil
}

var causes = map[formats.Cause]text.ID{
	formats.TooLong: "board.too-long", formats.BadCharacter: "board.bad-character", formats.Ragged: "board.ragged",
	formats.TooWide: "board.too-wide", formats.TooTall: "board.too-tall", formats.SecondStart: "board.second-start",
	formats.NoSafeCell: "board.no-safe-cell", formats.NewerCode: "board.newer-code", formats.DamagedCode: "board.damaged-code",
}

// explain puts a reader's error in the player's language.
func explain(err error) error {
	var fault *formats.Error
	if !errors.As(err, &fault) || causes[fault.Cause] == "" {
		return err
	}
	return errors.New(text.Fill(causes[fault.Cause], text.Values{
		"Line": text.Number(fault.Line), "Column": text.Number(fault.Column), "Found": fmt.Sprintf("%q", fault.Found),
		"Got": text.Number(fault.Got), "Want": text.Number(fault.Want),
	}))
}
