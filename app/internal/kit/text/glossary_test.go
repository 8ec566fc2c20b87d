package text

import (
	"regexp"
	"testing"
)

func TestOneThingHasOneWord(t *testing.T) {
	// Each word that the app uses, with those that have stood for the same thing.
	glossary := map[Language]map[string]string{
		English: {"wall": "obstacle", "not ranked": "unranked", "gamepad": `\bpads?\b|controller`, "mission": `\bstage`, "cell": `\bsquare`, "’": "'"},
		Chinese: {"雷盘": "棋盘|雷区", "回放": "录像", "墙": "障碍", "对战": "比赛", "电脑": "电脑玩家|机器人"},
	}
	for language, words := range glossary {
		all := messages(t, string(language))
		for word, others := range words {
			other := regexp.MustCompile("(?i)" + others)
			for id, message := range all {
				if found := other.FindString(gap.ReplaceAllString(message.One+" "+message.Other, "")); found != "" {
					t.Errorf("%s says %q, where the app says %q", id, found, word)
				}
			}
		}
	}
}
