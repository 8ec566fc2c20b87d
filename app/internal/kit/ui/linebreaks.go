package ui

import (
	"sort"
	"strings"

	"github.com/go-text/typesetting/segmenter"
)

// wrap returns words as lines that are no wider than the room, unless a single character is.
func wrap(words string, room float32, widthOf func(string) float32) (lines []string) {
	for _, line := range breakLines(strings.ToValidUTF8(words, "\ufffd"), room, widthOf) {
		for widthOf(line) > room { // a path, or a long name
			ends := characterEnds(line)
			if len(ends) < 2 {
				break
			}
			cut := ends[max(sort.Search(len(ends), func(i int) bool { return widthOf(line[:ends[i]]) > room })-1, 0)]
			lines, line = append(lines, line[:cut]), line[cut:]
		}
		lines = append(lines, line)
	}
	return lines
}

// characterEnds returns the offset after each character, with its accents or whatever else makes it one.
func characterEnds(line string) (ends []int) {
	var characters segmenter.Segmenter
	characters.Init([]rune(line))
	end := 0
	for each := characters.GraphemeIterator(); each.Next(); {
		end += len(string(each.Grapheme().Text))
		ends = append(ends, end)
	}
	return ends
}

// breakLines fills lines up to a width, and breaks them only where Unicode allows.
// An item of a list stays whole if a line can hold it.
func breakLines(words string, room float32, widthOf func(string) float32) (lines []string) {
	const between = " · "
	var pieces segmenter.Segmenter
	runes := []rune(words)
	pieces.Init(runes)
	line, used := "", float32(0)
	endLine := func() { lines, line, used = append(lines, strings.TrimRight(line, " ")), "", 0 }
	for each := pieces.LineIterator(); each.Next(); {
		piece, endsLine := strings.CutSuffix(string(each.Line().Text), "\n")
		needed := widthOf(strings.TrimRight(piece, " "))
		if strings.HasSuffix(line, between) {
			if item, _, _ := strings.Cut(string(runes[each.Line().Offset:]), between); widthOf(item) <= room {
				needed = widthOf(item)
			}
		}
		if line != "" && used+needed > room {
			endLine()
		}
		line, used = line+piece, used+widthOf(piece)
		if endsLine {
			endLine()
		}
	}
	endLine()
	return lines
}
