from kaarten.ui.art.icon import app_icon


def test_the_smallest_icon_still_shows_a_red_heart_on_a_white_card(qapp):
    image = app_icon().pixmap(16).toImage()
    colours = [image.pixelColor(x, y) for x in range(16) for y in range(16)]
    assert sum(c.red() > 150 and c.green() < 100 for c in colours) >= 15
    assert sum(c.lightness() > 220 for c in colours) >= 30
