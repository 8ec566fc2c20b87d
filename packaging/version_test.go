//go:build unix

package packaging_test

import (
	"encoding/xml"
	"testing"

	"recess/internal/must"
)

func TestTheAppStreamDataBeginsWithThisVersion(t *testing.T) {
	var component struct {
		Releases []struct {
			Version string   `xml:"version,attr"`
			News    []string `xml:"description>ul>li"`
		} `xml:"releases>release"`
	}
	must.Succeed(t, xml.Unmarshal(read(t, "linux/metainfo.xml"), &component))
	version := readDetails(t).Version
	if r := component.Releases; len(r) == 0 || r[0].Version != version || len(r[0].News) == 0 {
		t.Errorf("linux/metainfo.xml must first say what is new in %s, and has %+v", version, r)
	}
}
