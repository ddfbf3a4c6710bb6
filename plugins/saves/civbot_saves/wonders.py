"""What the reader calls a wonder, which a save's log names in its own language."""

import re
import unicodedata
from functools import cache

from civbot import Text, Translator, Words

_ = Translator(__name__)

# Each name, with the French and Chinese spellings that real saves have.
WONDERS = (
    (_("Alhambra"), "阿蘭布拉宮"),
    (_("Angkor Wat"), "吳哥窟"),
    (_("Big Ben"), "大笨鐘"),
    (_("Borobudur"), "婆羅浮屠"),
    (_("Brandenburg Gate"), "勃蘭登堡門"),
    (_("Broadway"), "百老匯"),
    (_("Chichen Itza"), "契琴伊薩城"),
    (_("CN Tower"), "加拿大國家電視塔"),
    (_("Colossus"), "太陽神銅像"),
    (_("Cristo Redentor"), "耶穌巨像"),
    (_("Eiffel Tower"), "艾菲爾鐵塔"),
    (_("Forbidden Palace"), "紫禁城"),
    (_("Globe Theatre"), "環球劇場"),
    (_("Great Firewall"), "防火長城"),
    (_("Great Library"), "大圖書館"),
    (_("Great Lighthouse"), "大燈塔"),
    (_("Great Mosque of Djenne"), "傑內大清真寺"),
    (_("Great Wall"), "長城"),
    (_("Hagia Sophia"), "Sainte Sophie|聖索菲亞大教堂"),
    (_("Hanging Gardens"), "空中花園"),
    (_("Himeji Castle"), "姬路城"),
    (_("Hubble Space Telescope"), "哈伯太空望遠鏡"),
    (_("International Space Station"), ""),
    (_("Kremlin"), ""),
    (_("Leaning Tower of Pisa"), "比薩斜塔"),
    (_("Louvre"), "羅浮宮"),
    (_("Machu Picchu"), "馬丘比丘"),
    (_("Mausoleum of Halicarnassus"), "Mausolée d'Halicarnasse"),
    (_("Neuschwanstein"), "新天鵝堡"),
    (_("Notre Dame"), "聖母院"),
    (_("Oracle"), "祭司神殿"),
    (_("Parthenon"), "巴特農神廟"),
    (_("Pentagon"), "五角大廈"),
    (_("Petra"), "佩特拉古城"),
    (_("Porcelain Tower"), "大報恩寺塔"),
    (_("Prora"), "普羅拉療養地"),
    (_("Pyramids"), "大金字塔"),
    (_("Red Fort"), "德里紅堡"),
    (_("Sistine Chapel"), "西斯汀禮拜堂"),
    (_("Statue of Liberty"), "自由女神像"),
    (_("Statue of Zeus"), "Statue de Zeus|宙斯神像"),
    (_("Stonehenge"), "巨石陣"),
    (_("Sydney Opera House"), "雪梨歌劇院"),
    (_("Taj Mahal"), "泰姬瑪哈陵"),
    (_("Temple of Artemis"), ""),
    (_("Terracotta Army"), "兵馬俑"),
    (_("Uffizi"), "烏菲茲美術館"),
    (_("United Nations"), ""),
    # National wonders
    (_("Circus Maximus"), ""),
    (_("East India Company"), ""),
    (_("Grand Temple"), ""),
    (_("Hermitage"), ""),
    (_("Heroic Epic"), ""),
    (_("Ironworks"), ""),
    (_("National College"), ""),
    (_("National Epic"), ""),
    (_("National Intelligence Agency"), ""),
    (_("National Visitor Center"), ""),
    (_("Oxford University"), ""),
    (_("Palace"), ""),
    # Projects
    (_("Apollo Program"), "阿波羅計畫"),
    (_("International Games"), ""),
    (_("Manhattan Project"), "曼哈頓計畫"),
    (_("SS Booster"), ""),
    (_("SS Cockpit"), ""),
    (_("SS Engine"), ""),
    (_("SS Stasis Chamber"), ""),
    (_("World's Fair"), ""),
    # Lekmod
    (_("Althing"), ""),
    (_("Panama Canal"), ""),
)
ARTICLE = re.compile(r"^(?:the |l[ae] |les |l')")


def wonder_name(logged: str) -> Words:
    """A wonder or a project in the reader's language. An unknown name stays as it is."""
    return known_wonder(logged) or logged


def known_wonder(logged: str) -> Text | None:
    return _by_spelling().get(_bare(logged))


@cache
def _by_spelling() -> dict[str, Text]:
    return {
        _bare(spelling): name
        for name, others in WONDERS
        for spelling in (name.in_language("en"), *others.split("|"))
        if spelling
    }


def _bare(name: str) -> str:
    """Without an article, accents or punctuation, in which the game's editions differ."""
    letters = unicodedata.normalize("NFKD", ARTICLE.sub("", name.casefold()))
    return "".join(filter(str.isalnum, letters))
