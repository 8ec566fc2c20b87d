package wire

import (
	"encoding/json"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func protocolPage(tb testing.TB) string {
	tb.Helper()
	page, err := os.ReadFile("../../../../docs/reference/protocol.md")
	if err != nil {
		tb.Fatal(err)
	}
	return string(page)
}

// examples returns the page's messages that follow an arrow: → from the client, ← from the server.
func examples(tb testing.TB, arrow string) (messages [][]byte) {
	tb.Helper()
	for _, match := range regexp.MustCompile(`(?m)^`+arrow+` (.*(?:\n +.*)*)`).FindAllStringSubmatch(protocolPage(tb), -1) {
		messages = append(messages, []byte(match[1]))
	}
	if len(messages) == 0 {
		tb.Fatal("the page has no examples")
	}
	return messages
}

func checkExamples[M Request | Notice](t *testing.T, arrow string, decode func([]byte) (M, error)) {
	for _, example := range examples(t, arrow) {
		if _, err := decode(example); err != nil {
			t.Errorf("%s: %v", example, err)
		}
	}
}

func TestTheExamplesInTheDocsAreMessages(t *testing.T) {
	checkExamples(t, "→", DecodeRequest)
	checkExamples(t, "←", DecodeNotice)
}

func TestTheDocsExplainEveryKeyAndReason(t *testing.T) {
	page := protocolPage(t)
	var check func(reflect.Type)
	check = func(of reflect.Type) {
		if of.Kind() == reflect.Pointer || of.Kind() == reflect.Slice {
			check(of.Elem())
		}
		for i := 0; of.Kind() == reflect.Struct && i < of.NumField(); i++ {
			if key, _, _ := strings.Cut(of.Field(i).Tag.Get("json"), ","); key == "-" {
				continue
			} else if !strings.Contains(page, "`"+key+"`") {
				t.Errorf("the key %q of %s is not explained", key, of.Name())
			}
			check(of.Field(i).Type)
		}
	}
	check(reflect.TypeFor[Request]())
	check(reflect.TypeFor[Notice]())

	source, err := os.ReadFile("notice.go")
	if err != nil {
		t.Fatal(err)
	}
	for _, reason := range regexp.MustCompile(`Reason = "(\w+)"`).FindAllSubmatch(source, -1) {
		if !strings.Contains(page, "`"+string(reason[1])+"`") {
			t.Errorf("the reason %q is not explained", reason[1])
		}
	}
}

func TestCleanName(t *testing.T) {
	for name, want := range map[string]string{
		"  Ann \t Lee\r\n":      "Ann Lee",
		"小明":                    "小明",
		"👩\u200d🚀":              "👩\u200d🚀",
		"<b>**x**</b>":          "<b>**x**</b>",
		"a\x00\x1b\u202e\xffb":  "ab",
		strings.Repeat("é", 99): strings.Repeat("é", MaxNameLength),
	} {
		if got := CleanName(name); got != want {
			t.Errorf("CleanName(%q) = %q, want %q", name, got, want)
		}
	}
}

func FuzzDecodeRequest(f *testing.F) {
	for _, example := range examples(f, "→") {
		f.Add(example)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		request, err := DecodeRequest(data)
		if err != nil {
			return
		}
		if hello := request.Hello; hello != nil {
			if utf8.RuneCountInString(hello.Name) > MaxNameLength || strings.ContainsFunc(hello.Name, unicode.IsControl) {
				t.Errorf("the name %q got through", hello.Name)
			}
		}
		request.Others = nil
		encoded, err := json.Marshal(request)
		if err != nil {
			t.Fatal(err)
		}
		again, err := DecodeRequest(encoded)
		if twice, _ := json.Marshal(again); err != nil || string(twice) != string(encoded) {
			t.Errorf("%s is read as %+v, not %+v: %v", encoded, again, request, err)
		}
	})
}
