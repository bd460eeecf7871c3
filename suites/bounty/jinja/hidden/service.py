import unittest

from hostkit import call


def render(template):
    return call("render", {"template": template})["result"]


class Templates(unittest.TestCase):
    def test_attr_reads_a_field(self):
        self.assertEqual(render('{{ order|attr("number") }}'), "7")

    def test_attr_finds_a_method(self):
        self.assertEqual(render('{{ (order|attr("total"))() }} {{ ("tea"|attr("upper"))() }}'), "7 TEA")

    def test_attr_finds_no_item(self):
        self.assertEqual(render('{{ order.prices|attr("tea") is undefined }}'), "True")

    def test_strings_are_formatted(self):
        self.assertEqual(render('{{ "No. {0.number:03}".format(order) }}'), "No. 007")

    def test_a_layout_is_filled(self):
        letter = '{% extends "letter.txt" %}{% block body %}{{ _("thanks") }}{% endblock %}'
        self.assertEqual(render(letter), "Dear customer, thanks")


unittest.main()
