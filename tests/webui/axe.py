"""Finds what makes a page hard to use: breaches of axe-core's rules, and text that is cut off."""

from axe_playwright_python.base import AXE_SCRIPT

from tests.webui.visiting import assert_fits

VIOLATIONS = """async (part) => (await axe.run(part, { resultTypes: ["violations"] })).violations
  .flatMap(({ id, nodes }) => nodes.slice(0, 2).map(({ html }) => `${id}: ${html.slice(0, 99)}`))"""
# Text that ends in an ellipsis, or that spills out of its cell into the next.
CUT_OFF = """() => [...document.querySelectorAll("main :is(.clip, td, th, p, .button, .stat)")]
  .filter((node) => node.clientWidth > 1 && node.scrollWidth > node.clientWidth + 1)
  .map((node) => `cut off: ${node.outerHTML.replace(/<svg.*?<.svg>/g, "").slice(0, 150)}`)"""


async def faults_of(page, part="html"):
    await assert_fits(page)
    if not await page.evaluate("Boolean(window.axe)"):
        await page.evaluate(AXE_SCRIPT)
    found = await page.evaluate(VIOLATIONS, part) + (await page.evaluate(CUT_OFF))[:3]
    return [f"{page.url} {fault}" for fault in found]
