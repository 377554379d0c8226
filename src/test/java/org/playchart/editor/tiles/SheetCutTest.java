package org.playchart.editor.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.EditorSession;
import org.playchart.editor.model.EditRefusal;
import org.playchart.project.FileProblem;
import org.playchart.project.media.PngImage;

class SheetCutTest {
    private final EditorSession session = new EditorDriver().session;

    @ParameterizedTest
    @CsvSource({
        "128, 64, 16, 0, 0, 8, 4",
        "968, 526, 16, 1, 0, 57, 31",
        "265, 199, 32, 1, 1, 8, 6",
        "170, 68, 16, 1, 0, 10, 4",
        "140, 70, 70, 0, 0, 2, 1"
    })
    void theLikeliestCutIsOffered(int width, int height, int size, int gap, int margin, int columns, int rows)
            throws FileProblem {
        PngImage image = blank(width, height);
        SheetCut cut = SheetCut.likeliest(image).orElseThrow();
        assertThat(cut).isEqualTo(new SheetCut(image, size, gap, margin));
        assertThat(new int[] {cut.columns(), cut.rows()}).containsExactly(columns, rows);
    }

    @Test
    void aSheetWithNoGapsIsUsedAsItIs() throws FileProblem {
        assertThat(SheetCut.typed(blank(128, 64), "32x32 px", "", "0").sheet(session, "art/mine.png"))
                .isEqualTo(new TileSheet("art/mine.png", 4, 2));
    }

    @Test
    void gapsAndTheMarginAreTakenOutOfACopy() throws FileProblem {
        int[] pixels = new int[8 * 8];
        Arrays.setAll(pixels, index -> 0x80000000 + index / 8 * 10 + index % 8);
        TileSheet sheet = SheetCut.typed(PngImage.read("mine", PngImage.encode(8, pixels)), "2", "2", "1")
                .sheet(session, "art/mine.PNG");
        assertThat(sheet).isEqualTo(new TileSheet("art/mine-packed.png", 2, 2));
        PngImage packed = PngImage.read(sheet.file(), session.media().read(sheet.file()));
        assertThat(packed.height()).isEqualTo(4);
        assertThat(packed.row(1)).containsExactly(0x80000000 + 21, 0x80000000 + 22, 0x80000000 + 25, 0x80000000 + 26);
        assertThat(packed.row(2)).containsExactly(0x80000000 + 51, 0x80000000 + 52, 0x80000000 + 55, 0x80000000 + 56);
    }

    @ParameterizedTest
    @CsvSource({"24, 0, '16, 32, 64'", "0, 0, '16, 32, 64'", "16, 9999, fits no size", "16, wide, in place of wide"})
    void aCutThroughTheTilesIsRefused(String size, String margin, String reason) throws FileProblem {
        PngImage image = blank(128, 64);
        assertThatThrownBy(() -> SheetCut.typed(image, size, "0", margin))
                .isInstanceOfSatisfying(
                        EditRefusal.class,
                        refusal -> assertThat(refusal.reason()).contains(reason));
    }

    private static PngImage blank(int width, int height) throws FileProblem {
        return PngImage.read("blank", PngImage.encode(width, new int[width * height]));
    }
}
