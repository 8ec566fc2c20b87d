package replay

import "slices"

// These files are spelt out byte by byte, and owe nothing to the package's writers. Most hold one game:
// on sampleBoard, open the 1 beside the first mine, flag that mine, and win by a chord at 1.25 s.

const (
	sampleBoard = "*... .... ...."
	sampleWon   = "F100 1100 0000"
	gbkName     = "\xcd\xf5\xbc\xce\xc4\xfe"
)

func be(size, n int) []byte {
	data := make([]byte, size)
	for i := range data {
		data[size-1-i] = byte(n >> (8 * i))
	}
	return data
}

func avfEvent(code, ms, x, y int) []byte {
	seconds := ms/1000 + 1
	return []byte{byte(code), byte(x >> 8), byte(seconds), byte(x), byte(ms % 1000 / 10), byte(y >> 8), byte(seconds >> 8), byte(y)}
}

// avfShiftChord has a move off the board that truncation would take for the first cell.
var avfShiftChord = slices.Concat(
	avfEvent(1, 0, 20, 3), avfEvent(3, 0, 20, 3), avfEvent(5, 0, 20, 3),
	avfEvent(3, 100, -3, 3), avfEvent(21, 110, -3, 3),
	avfEvent(9, 500, 3, 3), avfEvent(145, 510, 3, 3),
	avfEvent(11, 1200, 20, 3), avfEvent(5, 1250, 20, 3),
)

func avfSample(version, marks byte, stamp string, events []byte, tail string) []byte {
	return slices.Concat(
		[]byte{version, 9, 9, 9, 9, 6, 3, 2, 0, 1, 1, 1},
		[]byte{'[', '7', marks, 5}, []byte(stamp), []byte{12, 12, 4},
		events, []byte{77, 0, 0, 0, 0, 0, 0, 0},
		[]byte("123cs=0123\r56789\rbcdef\r"+tail),
	)
}

func rmvMouse(code, ms, x, y int) []byte {
	return slices.Concat(be(1, code), be(3, ms), []byte{0}, be(2, x), be(2, y))
}

func rmvSample(version int, name string, properties, preFlags, events []byte) []byte {
	player := slices.Concat(be(2, 2), be(1, len(name)), []byte(name), []byte("\x04nick"))
	board := slices.Concat(be(4, int(someDate.Unix())), []byte{4, 3, 0, 1, 0, 0})
	result, program, extensions := []byte("\nNAME:a:#b#\n"), []byte("program"), []byte("\x00\x01\x0aclone_name\x01x")
	events = slices.Concat(events, []byte{0, 0, 0, 4, 226})
	head := slices.Concat(be(2, 1), be(4, 0), be(2, len(result)))
	sizes := slices.Concat(be(2, len(program)), be(2, len(player)), be(2, len(board)), be(2, len(preFlags)), be(2, len(properties)))
	if version == 1 {
		extensions = nil
	} else {
		head, result = slices.Concat(be(2, version), []byte{0, 1}, be(4, 0)), nil
		sizes = append(sizes, be(2, len(extensions))...)
	}
	return slices.Concat(
		[]byte("*rmv"), head, sizes, be(4, len(events)), be(2, 18),
		result, program, player, board, preFlags, properties, extensions, events, make([]byte, 18),
	)
}

var (
	rmv1Events = slices.Concat(
		[]byte{0, 1, 2, 3, 4}, rmvMouse(3, 0, 12+20, 56+3), []byte{19, 1, 0},
		rmvMouse(4, 500, 12+3, 56+3), rmvMouse(5, 510, 12+3, 56+3),
		rmvMouse(6, 1200, 12+20, 56+3), rmvMouse(7, 1250, 12+20, 56+3), []byte{16}, be(3, 1250),
	)
	rmv2Properties = []byte{0, 0, 0, 3, 1, 0, 24, 99}
	rmv2Events     = slices.Concat(
		rmvMouse(3, 0, 30, 3), []byte{28, 100, 0x87}, rmvMouse(2, 1000, 47, 23), rmvMouse(4, 1100, 47, 23),
		rmvMouse(5, 1250, 47, 23), []byte{16}, be(3, 1250),
	)
)

func evfHead(version, summary, mode int) []byte {
	head := []byte{byte(version), byte(summary)}
	if version >= 3 {
		head = append(head, 0)
	}
	return slices.Concat(head, []byte{3, 4, 0, 1, 20}, be(2, mode), be(2, 1), be(3+version/4, 1250))
}

func oldEVFSample(version int, end []byte) []byte {
	texts := "program\x00Zoë\x00\x00id\x001772600767000000\x001772600768250000\x00NL\x00"
	if version >= 2 {
		texts += "device\x00"
	}
	event := func(code, ms, x, y int) []byte { return slices.Concat(be(1, code), be(3, ms), be(2, x), be(2, y)) }
	return slices.Concat(
		evfHead(version, 0x80, 0), []byte(texts), []byte{0x80, 0},
		event(8, 0, 0, 0), event(10, 0, 25, 5), event(10, 100, 25, 5), event(1, 200, 80, 60),
		event(11, 1200, 25, 5), event(9, 1300, 25, 5), event(10, 1350, 25, 5), end,
	)
}

func evf4Sample(mode int, events []byte) []byte {
	return slices.Concat(
		evfHead(4, 0x88, mode), []byte("XX"), be(5, int(someDate.UnixMicro()>>24)), be(3, int(someDate.UnixMicro()&0xffffff)), make([]byte, 8),
		[]byte("program\x00converter\x00gbk\x00Zoë\x00\x00\x00"), []byte{0, 2, 0, 7}, []byte{0x80, 0},
		[]byte("\x00\x02a\x00b\x00"), events, []byte{0}, []byte{0, 3, 1, 2, 3},
	)
}

func evf4Mouse(code, ms, x, y int) []byte {
	return slices.Concat(be(1, code), be(1, ms), be(2, x), be(2, y))
}

var evf4Events = slices.Concat(
	evf4Mouse(2, 0, 25, 5), evf4Mouse(3, 80, 0, 0), []byte{101, 10, 0, 1}, []byte{255}, be(2, 1000),
	[]byte{200, 10, 0x27, 0x10, 0, 0, 0, 0, 0, 0, 0, 0}, []byte{201, 10, 0x27, 0x11, 'x', 0}, []byte{81, 10},
	evf4Mouse(4, 10, -20, 0), evf4Mouse(5, 0, 0, 0), evf4Mouse(12, 100, 20, 0), evf4Mouse(12, 100, 0, 0), []byte{82, 0},
)

const (
	rawvfHeader = "Width: 4\nHeight: 3\nMines: 1\n"
	rawvfBoard  = "Board:\n*000\n0000\n0000\n"
	rawvfEvents = "Events:\n-0.10 lc 2 1 (20 3) (l)\n0.00 lr (20 3)\n0.000 start\nnumber1 2 1\n" +
		"0.5 rc (3 3)\n0.510 rr (3 3)\n1.001 sc (20 3)\n1.250 lr 9 9 (20 3)\n1.250 won\n2.000 mv (0 0)\n"
	rawvfSample = rawvfHeader + "Player: Zoë\n" + rawvfBoard + rawvfEvents
)

type sample struct {
	name   string
	data   []byte
	player string
}

func samples() []sample {
	const stamp = "[3|W4H3M1|4.3.2026.5:6:7:0000|4.5:6:8:0250|HS|B1T2,25]"
	return []sample{
		{"new.avf", avfSample(52, 127, stamp, avfShiftChord, "RealTime: 9\rSkin: 3.1\r"+gbkName+"\rMinesweeper Arbiter 0.52.3."), "王嘉宁"},
		{"old.AVF", avfSample(45, 17, "[3|W4H3M1|4.5:6:7:00|4.5:6:8:25B1T2.25]", avfShiftChord, "a: Jos\xe9\rMinesweeper Arbiter 0.45\r"), "a: José"},
		{"free.avf", avfSample(0, 127, stamp, avfShiftChord, "Zoë\rFreeSweeper"), "Zoë"},
		{"gbk.rmv", rmvSample(1, gbkName, []byte{0, 0, 0, 3}, nil, rmv1Events), "王嘉宁"},
		{"utf8.rmv", rmvSample(1, "Zoë", []byte{0, 0, 0, 3, 1}, []byte{0, 0}, rmv1Events), "Zoë"},
		{"version 2, misnamed.avf", rmvSample(2, "", rmv2Properties, []byte{0, 1, 0, 0}, rmv2Events), "nick"},
		{"0.evf", oldEVFSample(0, make([]byte, 33)), "Zoë"},
		{"1.evf", oldEVFSample(1, []byte{255}), "Zoë"},
		{"2.evf", oldEVFSample(2, make([]byte, 33)), "Zoë"},
		{"3.Evf", oldEVFSample(3, []byte{255}), "Zoë"},
		{"4.evf", evf4Sample(0xffff, evf4Events), "Zoë"},
		{"text.rawvf", []byte(rawvfSample), "Zoë"},
	}
}

const walledLevel = `
####################
#..................#
#..................#
#..................#
#..................#
#..................#
#..................#
#..................#
#..................#
#..................#
####################
`
