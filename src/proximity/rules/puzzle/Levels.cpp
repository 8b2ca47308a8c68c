#include "Levels.h"

#include <array>

namespace tercet::proximity {

namespace {

constexpr int chapterWithCounts = 6;

// As Puzzle::drawn() reads them. Each was chosen from thousands of its shape for its flow: several
// ways in, the hard steps in the middle, and an easy end.
constexpr std::array<std::string_view, levelCount> levelPictures{
    // Crosses: by sight, then with the first fixed pieces.
    "cCc/CCC/cCc",
    "CCcC/CcCC/cccC",
    "cCccc/CCCCc/cCCCC/cccCc",
    "cCcCc/CCcCC/cCcCc/ccccc",
    "cCcccc/CCcccc/ccCCCc/ccCCCC/ccccCc",
    "cCC/Ccc/fFF",
    "ccCc/Ffcc/FCCc",
    "CFC/fCf/cCc/ccc",
    "Cccc/cccC/CccC/FFfF",
    "FFcc/Cccc/CFCF/cFFc",
    // Only one way: presses alone finish these.
    "CCcc/Cccc/CFCC/cFFf",
    "ccccF/cFCcF/cCCCF",
    "CCf/Ccc/FfF/FCC/fCc/fcc",
    "FfCFF/CCfCC/CCCcC/CCccc",
    "cFcf/CCcc/CCfF/cCCF/cfCf",
    "FCCcf/CfcFC/fffFF/CcccC/FcCCf",
    "CCcF/FCfF/fCFC/cccc/CFCc/cfff",
    "cCcfc/fFCFC/CCccc/FfCCF/ffcfC",
    "cfFFfC/fCCcCF/cCCCCc/fccCCf/ffcCFf",
    "ccfFc/ccffC/cccCc/cccCC/FCFCF/cFFCc",
    // Leave it: each needs marks.
    "FcCc/Fccc/cfCC",
    "FccC/fCcc/fcCC/FCcc",
    "cCCcc/ccCcc/CFcfC/CFfFC",
    "Fccc/Fccc/CCcc/CFCC/ffCc",
    "cfcFC/FCFCf/cCcCc/CcccC/ccCcc",
    "Fcc/fcC/FCC/FcC/CCc/ccC/Ccc/ccc",
    "fccCF/fccCF/FcCCc/cCccF/CCccc",
    "cCcCcc/CcCCcc/fCCCcf/FCCcCf/fCCCcf",
    "FccFf/FfCCC/cCcCc/ccccc/FCCCf/CfCCc",
    "cCFcCc/CCcFFF/fcCcFc/FcCcCF/CfCccF/CccCcf",
    // Islands: holes and shapes.
    ".CC./cfCf/CCcF/.cf.",
    "CccCC/cCFFf/cc.cF/ccCFC/cFccF",
    ".Fc.cF./FccccCf/FccFCCf/.ccCCC./..CCC../...c...",
    "Ccc..../CcC.fFC/FccCcFc/CfC.ccC/....CCc",
    "...c.../..FCF../.fCCcf./cFCCCfC/.Ccccc./.cC.cC./.cC.cC.",
    "..fCcC./.ffccCc/ccCC.../FCC..../ccCF.../.CCfFcc/..cCFC.",
    "cc...cc/cCc.cCC/cFCCcfC/..cFc../FcCcCcf/FCC.CCf/CF...fc",
    "..Ccc../.CfCCc./fcCCCfC/fcCFccF/C.ccc.c/..CCC../.FCccc.",
    "fFC.cfc/ccc.cCc/CFCcCcC/.C...c./CfcCCfc/FCC.CFC/fcF.Ccc",
    "c.c.c.c/CCcfffc/CCcCCCc/.CccCc./.fc.cC./.FcFCc./FCFCccC/cfC.FcC",
    // Twins.
    "Ccff/FCCC/cccC",
    "CcCC/CFcc/fccF/CfCc",
    "fCCcf/FCCCF/CCccc/cfCfc",
    "fFCcc/cfccC/CCcCC/cCFFC/cCfcc",
    "FF..FF/CcCCcc/cCccCc/CcFFCc/cc..cc",
    "cCfC../CCcc../fccccc/CcCCCC/..FfCF/..FccC",
    "cccC/FccF/FCCf/fCcF/cFfc/CCcc/CCcC/cFFC",
    ".cFCFc./CFcfcfC/cc.C.cC/CcFCfcc/CcccCCC/C.C.c.c",
    "Cfcccc/cFCFcC/cCcFCF/ccCCcf/cfCCcf/CCCCfc",
    "CccCCcf/cCCcfCf/CccCcCf/cCcCccC/CFcCCCC/fCfCcfC",
    // Bars and diagonals.
    "hhFh/hHfH/CCfC",
    "VcVCv/VcfcV/VCVcV/ffvFf",
    "FhHhV/vhHVv/vvCvv/fvhFv/VFhfh",
    "xCfx/cXfF/CXXc/FcFx",
    "XccCX/cxcXc/FCfcF/cXcXC/FCccf",
    "hFHChC/CvCVcv/HFhchc/cVCVcV/hcFChc",
    "...X.../..xfX../.xcVCX./fChFHCx/.fcvcX./..xFX../...x...",
    "FhHHHF/VFccfV/VCXxcV/vFffFv/vcfFCV/hhhHhh",
    "xx.v.Xx/xfFVCcX/.CCVfc./hHhcHfH/.fcVfc./XCfVFCx/xX.v.xx",
    "fxcXcxc/HFHCHfH/CvCvcvC/xcxcXcx/cvCvCVc/HCHFHCH/CxCxcXc",
    // Tallies: these show their counts.
    "Cccc/CCcC/cCCc",
    "CCf./CCcc/Ccfc/.CcC",
    "cccCC/ccCCC/CCCcC/Ccccc",
    "cfCCF/CccCc/cCccC/cCCCC/ccCcc",
    ".CccC./cCCCcc/ccCcCC/cCCCCc/.cfFc.",
    "CccccC/CCcCCC/CCCCcc/CccCcC/CccccC/CcCccc",
    "ccchCcC/cXcCCXC/vCCFccV/CXCCFXC/cCfhccc",
    "..Ccc../.fCFcC./ccCccfC/cCcCCfc/CccCCCC/.ccccC./..CcC..",
    "CcccCCc/cCCCCcc/cccCcCc/CCCccCc/cCCCcCc/cCccCcC",
    "cCcCCCC/ccCCCCc/CccCcCC/fcCCcCc/CCCcCcc/cCcCCcC/ccCCCCC",
    // Mastery: trios.
    "CfCc/fCcC/ccCC/CCff",
    "Ccccc/fCCcF/cfcFC/FcfCf/CCCCc",
    "fCcCcc/CfCfCc/cCCcCF/CccccF/CcFfFC",
    "..fc../.ccCC./FFcCfC/cCCccf/ccCcCc/.CCCC./..fF..",
    "fcCCFC/CccfCf/cFCcFC/cCCFcC/fCFccC/cfcCcc",
    "f..C..C/cc.F.Cc/fFcccCc/cCcfCCC/fCCcccF/CCCcCfC/.ccccF.",
    "FfcvCCx/ccFccCc/CChChcC/vCCXCcv/cCHCFcc/CcCCCcc/XffvcCX",
    ".cFCccf./CcCcCCFC/CCFffCcc/Ccc..CCc/FCc..fCC/fccccccC/FcCfCCfc/.CCCcCf.",
    "...CcC.../.FcccccC./.CXccCxc./FcccCCCFC/CCFC.ccCf/CfcfCCcFc/.CXCcCxC./.CFccccc./...CCc...",
    "ccCCFcFCCc/FcCCCfCcCc/CCCcCcCCCc/cCCCcCCccc/cCcfcccFcc/"
    "cfCcFccCfc/CFfCcCccCc/CfCCcFccCC/ccFcfcCcCC/cCFfcFfcCc",
};

} // namespace

Puzzle puzzleLevel(int level)
{
    Puzzle puzzle = Puzzle::drawn(levelPictures.at(level - 1));
    if ((level - 1) / chapterLength == chapterWithCounts)
        puzzle.counts = puzzle.countsOf(answersOf(puzzle).presses);
    return puzzle;
}

std::optional<Hint> lessonFor(int level, const PuzzleGame &game)
{
    const bool isFirstStep = (level == 7 || level == 62) && game.history().empty();
    if (game.isOver() || (!isFirstStep && level != 21 && level != 41 && level != 71))
        return std::nullopt;
    const Hint hint = hintFor(game);
    const bool isNew = level == 21 ? hint.wanted == Decision::Left
                                   : hint.reason == (level == 41 ? Hint::Pair : Hint::Trio);
    return isFirstStep || isNew ? std::optional(hint) : std::nullopt;
}

} // namespace tercet::proximity
